package org.methylstream.cli.genes;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.methylstream.genes.Evidence;
import org.methylstream.genes.Findings;
import org.methylstream.genes.matrix.GeneMatrix;
import org.methylstream.genes.rank.Method;
import org.methylstream.genes.report.ResultFolder;
import org.methylstream.learning.Workers;
import org.methylstream.reports.Report;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Ranks all genes by their likeness to some known ones. */
@Command(
    name = "rank",
    description =
        "Rank every gene by its likeness to a list of known genes, and check the ranking.",
    sortOptions = false,
    abbreviateSynopsis = true,
    footerHeading = "%nExample:%n",
    footer = {
      "  methylstream genes rank --known examples/genes/known.txt \\",
      "    --features examples/genes/features --aliases examples/genes/aliases.tsv \\",
      "    --network examples/genes/network.tsv --gene-sets examples/genes/terms.gmt \\",
      "    -o ranking"
    })
final class RankCommand implements Callable<Integer> {
  private static final int MOST_CANDIDATES = 2000;

  @Mixin private EvidenceOptions input = new EvidenceOptions();

  @Option(
      names = {"-o", "--output"},
      required = true,
      paramLabel = "DIR",
      description = "Gets ranking.tsv, metrics.json, report.html and the other tables.")
  private Path folder = Path.of("");

  @Mixin private MethodOptions method = new MethodOptions();

  @Option(
      names = "--top",
      paramLabel = "N",
      description =
          "How many new genes are candidates, and are checked. Default: ${DEFAULT-VALUE}.")
  private int top = 100;

  @Option(names = "--threads", paramLabel = "N", description = "Default: every core.")
  private int threads = Runtime.getRuntime().availableProcessors();

  @Option(
      names = {"-q", "--quiet"},
      description = "No progress and no summary. Warnings still show.")
  private boolean quiet;

  @Spec private @Nullable CommandSpec spec;

  @Override
  public Integer call() throws IOException {
    Usage usage = new Usage(requireNonNull(spec).commandLine());
    usage.requireWithin("--top", top, 1, MOST_CANDIDATES);
    usage.requireWithin("--threads", threads, 1, 1024);
    Method chosen = method.method(usage);
    Workers workers = new Workers(threads);
    ResultFolder results = new ResultFolder(folder);
    try (ProgressBar bar =
        new ProgressBar(
            usage.command().getErr(),
            quiet ? ProgressBar.Style.NONE : ProgressBar.Style.suited())) {
      Evidence.Request request = input.request(usage, bar::warn);
      results.requireSafe(request.files(), input.featurePaths());
      Evidence evidence = Evidence.read(request, workers, bar, bar::warn);
      bar.tell(describe(evidence));
      Findings findings = Findings.of(evidence, chosen, top, workers, bar);
      results.write(findings);
      bar.tell(summarise(findings));
      bar.tell("wrote " + folder.resolve("ranking.tsv") + " and " + folder.resolve(Report.FILE));
    }
    return 0;
  }

  private static String describe(Evidence evidence) {
    GeneMatrix matrix = evidence.matrix();
    long unresolved =
        matrix.sources().stream()
            .flatMap(source -> source.unresolved().stream())
            .distinct()
            .count();
    return String.format(
            Locale.ROOT,
            "%,d genes, %,d of them known, and %,d features",
            matrix.genes().size(),
            evidence.known().genes().length,
            matrix.width())
        + (unresolved == 0
            ? ""
            : "; identifiers that name no one gene, and are left out: "
                + unresolved
                + " (see unresolved.tsv)");
  }

  private static String summarise(Findings findings) {
    return String.format(
        Locale.ROOT,
        "held-out AUC %.3f, against %.3f by annotation count alone; best candidates: %s",
        findings.ensemble().mean().auc(),
        findings.baseline().mean().auc(),
        Arrays.stream(findings.candidates())
            .limit(5)
            .mapToObj(findings.matrix().genes()::get)
            .collect(joining(", ")));
  }
}
