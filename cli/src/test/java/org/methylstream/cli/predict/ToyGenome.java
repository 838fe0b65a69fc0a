package org.methylstream.cli.predict;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.methylstream.cli.Main;

/** Two random chromosomes with isoforms on both strands, spliced here by plain string work. */
final class ToyGenome {
  /** {@code bounds} holds each exon's first and last position, 1-based, from left to right. */
  record Transcript(String id, String gene, String chrom, char strand, int... bounds) {
    /** The 1-based genome position of each base, 5' to 3'. */
    List<Integer> positions() {
      List<Integer> forward =
          exons().flatMap(i -> IntStream.rangeClosed(bounds[i], bounds[i + 1])).boxed().toList();
      return strand == '+' ? forward : forward.reversed();
    }

    String exonLines(Function<Transcript, String> attributes) {
      return exons()
          .mapToObj(i -> line("exon", bounds[i], bounds[i + 1], attributes.apply(this)))
          .collect(joining());
    }

    String spanLine(String type, String attributes) {
      return line(type, bounds[0], bounds[bounds.length - 1], attributes);
    }

    private String line(String type, int first, int last, String attributes) {
      return "%s\ttoy\t%s\t%s\t%s\t.\t%s\t.\t%s\n"
          .formatted(chrom, type, first, last, strand, attributes);
    }

    private IntStream exons() {
      return IntStream.range(0, bounds.length / 2).map(exon -> 2 * exon);
    }
  }

  /** In the order of the genome. The last exon of ENST2 ends with its chromosome. */
  static final List<Transcript> TRANSCRIPTS =
      List.of(
          new Transcript("ENST1", "ALPHA", "9", '+', 101, 200, 301, 310, 501, 600),
          new Transcript("ENST3", "ALPHA", "9", '+', 121, 200, 501, 650),
          new Transcript("ENST2", "BETA", "9", '-', 551, 700, 2901, 3000),
          new Transcript("ENST4", "GAMMA", "10", '-', 1, 90, 151, 240));

  private final String nine = bases(new Random(9), 3000);
  private final String ten = bases(new Random(10), 300);
  private final Path folder;
  final Path fasta;
  final Path gtf;

  ToyGenome(Path folder) {
    this.folder = folder;
    fasta =
        write("genome.fa", ">scaffold\n" + ten + "\n>chr9\n" + nine + "\n>chr10\n" + ten + "\n");
    gtf =
        write(
            "genes.gtf",
            each(
                transcript ->
                    transcript.exonLines(
                        t ->
                            "gene_id \"G%s\"; transcript_id \"%s\"; gene_name \"%s\";"
                                .formatted(t.gene, t.id, t.gene))));
  }

  static String bases(Random random, int count) {
    return random.ints(count, 0, 4).mapToObj(i -> "ACGT".substring(i, i + 1)).collect(joining());
  }

  static String reverseComplement(String bases) {
    return new StringBuilder(bases)
        .reverse()
        .chars()
        .mapToObj(base -> Character.toString("TGCA".charAt("ACGT".indexOf(base))))
        .collect(joining());
  }

  static String each(Function<Transcript, String> text) {
    return TRANSCRIPTS.stream().map(text).collect(joining());
  }

  static Transcript transcript(String id) {
    return TRANSCRIPTS.stream().filter(t -> t.id.equals(id)).findFirst().orElseThrow();
  }

  String chromosome(String name) {
    return name.endsWith("9") ? nine : ten;
  }

  String spliced(Transcript transcript) {
    return splice(transcript, chromosome(transcript.chrom));
  }

  static String splice(Transcript transcript, String chromosome) {
    String forward =
        transcript.positions().stream()
            .sorted()
            .map(position -> chromosome.substring(position - 1, position))
            .collect(joining());
    return transcript.strand == '+' ? forward : reverseComplement(forward);
  }

  Path transcriptFasta() {
    return write("transcripts.fa", each(t -> ">" + t.id + "\n" + spliced(t) + "\n"));
  }

  Path write(String name, String content) {
    try {
      return Files.writeString(folder.resolve(name), content);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A model of another window length, which scores only C. */
  Path trainCytosineModel() throws IOException, InterruptedException {
    Random random = new Random(5);
    StringBuilder table = new StringBuilder("seq,label\n");
    for (int i = 0; i < 200; i++) {
      table.append(
          "%sC%s%s,%s\n"
              .formatted(bases(random, 10), i % 2 == 1 ? "G" : "A", bases(random, 9), i % 2));
    }
    Path recipe =
        write(
            "recipe.yaml",
            "folds: 2\nmembers:\n  - {name: kmers, learner: kmer-logistic, longest: 2, placed: 1}\nmeta: logistic\n");
    Path model = folder.resolve("cytosine.model");
    // In a process of its own, because train prints to the stream that the test runner speaks on.
    Path log = folder.resolve("train.log");
    List<String> command =
        Stream.of(
                Path.of(System.getProperty("java.home"), "bin", "java"),
                "--add-modules=jdk.incubator.vector",
                "-Dmethylstream.home=" + Run.HOME,
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "train",
                "--recipe=" + recipe,
                "--modification=m5C",
                "--bases=C",
                "--window=21",
                "--data=" + write("sites.csv", table.toString()),
                "--output=" + model)
            .map(Object::toString)
            .toList();
    if (new ProcessBuilder(command)
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start()
            .waitFor()
        != 0) {
      throw new AssertionError(Files.readString(log));
    }
    return model;
  }
}
