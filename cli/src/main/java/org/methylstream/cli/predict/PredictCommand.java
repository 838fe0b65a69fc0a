package org.methylstream.cli.predict;

import static java.util.Objects.requireNonNull;
import static org.methylstream.sequence.InputException.quote;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.methylstream.cli.serve.RemoteOptions;
import org.methylstream.genome.reads.InputRecords;
import org.methylstream.genome.report.Format;
import org.methylstream.genome.report.Output;
import org.methylstream.genome.report.Report;
import org.methylstream.model.LocalScanner;
import org.methylstream.model.Model;
import org.methylstream.model.ModelCatalogue;
import org.methylstream.sequence.InputException;
import org.methylstream.sequence.ScanOptions;
import org.methylstream.sequence.Scanner;
import org.methylstream.sequence.Tally;
import org.methylstream.sequence.write.WholeFile;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** Scans sequences, here or through the services, and writes their sites. */
@Command(
    name = "predict",
    description = "Predicts the modified sites of sequences, reads, a genome or its variants.",
    sortOptions = false,
    abbreviateSynopsis = true,
    footerHeading = "%nExamples:%n",
    footer = {
      "  methylstream predict transcripts.fa",
      "  methylstream predict --all reads.bam -o sites.tsv.gz",
      "  methylstream predict genome.fa --annotation genes.gtf -o calls.bed",
      "  methylstream predict genome.fa --annotation genes.gtf --sites known.bed",
      "  methylstream predict genome.fa --annotation genes.gtf --vcf variants.vcf",
      "  zcat reads.fq.gz | methylstream predict --server http://localhost:8080 -"
    })
public final class PredictCommand implements Callable<Integer> {
  private static final int MOST_THREADS = 1024;

  @Spec private @Nullable CommandSpec spec;

  @Option(
      names = {"-m", "--model"},
      paramLabel = "MODEL",
      completionCandidates = ModelNames.class,
      description =
          "A model's name or file; repeat it for several (default: "
              + ModelCatalogue.DEFAULT
              + "). Shipped: ${COMPLETION-CANDIDATES}.")
  private List<String> models = new ArrayList<>();

  @Mixin private CallOptions calls = new CallOptions();
  @Mixin private InputOptions inputs = new InputOptions();
  @Mixin private OutputOptions outputs = new OutputOptions();
  @Mixin private ReportOption report = new ReportOption();
  @Mixin private RemoteOptions remote = new RemoteOptions();

  @Option(
      names = {"-t", "--threads"},
      paramLabel = "N",
      description =
          "Threads that score (default: one for each core). With --server or --kafka the services score, and N has no effect.")
  private int threads = Math.min(MOST_THREADS, Runtime.getRuntime().availableProcessors());

  @Option(
      names = {"-q", "--quiet"},
      description = "Show no progress and no summary; only warnings and errors.")
  private boolean quiet;

  private record Done(Report.Step step, Tally tally) {}

  @Override
  public Integer call() throws IOException {
    CommandLine command = requireNonNull(spec).commandLine();
    ScanOptions options = calls.check(command);
    List<Path> read = new ArrayList<>(inputs.files());
    models.forEach(model -> read.add(Path.of(model)));
    Format format = outputs.check(command, read);
    check(command, options, format);
    inputs.check(command, format);
    ScanOptions scanned = report.open(command, inputs, options);

    PrintWriter err = command.getErr();
    try (WholeFile file = outputs.createFile();
        UnscoredFile unscored = outputs.createUnscoredFile()) {
      Output output = outputs.results(file);
      Summary summary = new Summary(unscored);
      long records =
          scan(scanned, new Plan.Wish(options, format, output, summary, report), summary, err);
      if (unscored != null) {
        unscored.commit();
      }
      if (file != null) {
        file.commit();
      }
      report.write(modelNames(), options.cutOff(), records, summary.tally());
      summary.printWarnings(err);
      if (!quiet) {
        summary.print(err, records);
      }
    }
    return CommandLine.ExitCode.OK;
  }

  private void check(CommandLine command, ScanOptions options, Format format) {
    if (threads < 1 || threads > MOST_THREADS) {
      throw new ParameterException(
          command, "--threads must be from 1 to " + MOST_THREADS + ", not " + threads);
    }
    if (format == Format.BEDGRAPH && modelNames().size() > 1) {
      throw new ParameterException(
          command, "bedGraph holds one model's scores. Write BED, or run each model by itself");
    }
    if (options.window() && format.table() == null) {
      throw new ParameterException(
          command, format + " has no column for --window. Write tsv, csv or jsonl");
    }
  }

  /** Writes all the results, and counts the records read. */
  private long scan(ScanOptions options, Plan.Wish wish, Summary summary, PrintWriter err)
      throws IOException {
    try (Scanner scanner = open(options);
        Progress progress = quiet ? Progress.hidden() : Progress.on(err, inputs.files(), outputs);
        InputRecords records = inputs.records(progress)) {
      Plan plan = Plan.of(inputs, records, progress, wish);
      scanner.scan(
          plan.survey().chunks(scanner.shape()),
          answer -> new Done(plan.report().prepare(answer), answer.tally()),
          done -> {
            summary.add(done.tally());
            progress.around(done.step(), summary.tally());
          });
      records.conclude(summary);
      plan.survey().conclude(summary);
      progress.around(
          () -> {
            plan.report().finish(summary);
            wish.output().finish();
          },
          summary.tally());
      return records.records();
    }
  }

  private List<String> modelNames() {
    return models.isEmpty() ? List.of(ModelCatalogue.DEFAULT) : models.stream().distinct().toList();
  }

  private Scanner open(ScanOptions options) {
    if (remote.isRemote()) {
      return remote.open(modelNames(), options);
    }
    Map<String, Model> byName = new LinkedHashMap<>();
    for (String name : modelNames()) {
      Model model = ModelCatalogue.shipped().find(name);
      Model namesake = byName.put(model.name(), model);
      if (namesake != null && !namesake.hash().equals(model.hash())) {
        throw new InputException(
            "two models are called "
                + quote(model.name())
                + "; rename one's file, so that their rows can be told apart");
      }
    }
    return new LocalScanner(List.copyOf(byName.values()), options, threads);
  }
}
