package org.methylstream.system;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.methylstream.model.Model;
import org.methylstream.model.ModelFile;

/** A user's own model, from a table to served rows. */
@ExtendWith(Serving.Shared.class)
class TrainingIT {
  private static final String RECIPE =
      """
      folds: 2
      encodings: [ctd, bpb]
      learners: [svm, knn, mlp, lightgbm, xgboost, naive-bayes]
      meta: random-forest
      """;

  @TempDir Path folder;

  @Test
  void aStackTrainedInShardsIsEvaluatedAndServed(Serving serving) throws Exception {
    List<Object> train =
        List.of(
            "train",
            "--recipe",
            write("mine.yaml", RECIPE),
            "--modification",
            "m6A",
            "--data",
            table("train.csv", 1),
            "--work",
            folder.resolve("fits"));
    Path file = folder.resolve("trained-here.model");
    run(train, "--shard", "1/2").succeeded();

    Run whole = run(train, "-o", file);

    assertThat(whole.err()).contains("18 fits to do, 18 found done");
    assertThat(whole.succeeded()).contains("m6A at A", "2-fold cross-validation");
    JsonNode figures =
        new ObjectMapper()
            .readTree(
                Run.cli("evaluate", "-m", file, "--data", table("test.csv", 2), "--json")
                    .succeeded());
    assertThat(figures.fieldNames())
        .toIterable()
        .contains("n", "sen", "spe", "pre", "acc", "mcc", "f1", "auc", "auprc");
    assertThat(figures.get("n").asInt()).isEqualTo(300);
    assertThat(figures.get("auc").asDouble()).isGreaterThan(0.9);

    Model model = ModelFile.read(Files.copy(file, serving.models.resolve(file.getFileName())));
    Node.eventually()
        .until(() -> serving.http.get("/v1/models/trained-here").body().contains(model.hash()));
    String fasta = Scans.fasta(1, 30_000);
    Scans.assertSame(
        Run.cli(
                "predict",
                "--all",
                "-m",
                "trained-here",
                "--kafka",
                serving.brokers,
                write("in.fa", fasta))
            .succeeded(),
        Scans.tsv(fasta, Scans.ALL, model));
  }

  @Test
  void aBadFileIsRefusedBeforeAnyFitAndLeavesNothing() throws Exception {
    Path table = table("train.csv", 1);

    Run run =
        Run.cli(
            "train",
            "--modification",
            "m6A",
            "--data",
            table,
            "--test",
            folder.resolve("absent.csv"),
            "-o",
            folder.resolve("m.model"));

    assertThat(run.refused()).contains("absent.csv").doesNotContain("fits to do");
    assertThat(folder.toFile().list()).containsExactly("train.csv");
  }

  @Test
  void encodePrintsNamedFeatures() throws Exception {
    Path input = write("in.fa", ">a\nAAAAACCCGGUU\n>b\nAAAAANCCGGUU\n");

    Run run = Run.cli("encode", "--encoding", "NAC", "--window", 11, input);

    assertThat(run.succeeded().lines())
        .containsExactly(
            "id\tA\tC\tG\tU",
            "a:6\t0.454545455\t0.272727273\t0.181818182\t0.090909091",
            "a:7\t0.363636364\t0.272727273\t0.181818182\t0.181818182");
    assertThat(run.err()).contains("2 skipped");
    assertThat(Run.cli("encode", "--encoding", "nac", input).refused())
        .contains("'a' has 12 bases", "--window");
  }

  @Test
  void modelsListsTheShippedOnesAndPrintsACard() throws Exception {
    assertThat(
            Run.cli("models").succeeded().lines().skip(1).map(line -> line.replaceAll(" .*", "")))
        .containsExactly(
            "m5c-fly", "m5c-human", "m5c-mouse", "m5c-zebrafish", "nm-human", "nm-human-njuseq");
    assertThat(Run.cli("models", "m5c-human").succeeded())
        .contains("not comparable", "transfer to mouse", "gencode");
  }

  private static Run run(List<Object> arguments, Object... more) throws Exception {
    return Run.cli(Stream.concat(arguments.stream(), Stream.of(more)).toArray());
  }

  /** Positives have the motif GGACU about their centre. */
  private Path table(String name, long seed) throws IOException {
    Random random = new Random(seed);
    StringBuilder rows = new StringBuilder("seq,label\n");
    for (int i = 0; i < 300; i++) {
      StringBuilder window =
          new StringBuilder(Scans.bases(random, 21).replace('N', 'A')).replace(10, 11, "A");
      rows.append(i % 2 == 0 ? window.replace(8, 13, "GGACU") + ",1\n" : window + ",0\n");
    }
    return write(name, rows.toString());
  }

  private Path write(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }
}
