package org.methylstream.cli.predict;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.methylstream.genome.Remarks;
import org.methylstream.genome.report.Placement;
import org.methylstream.genome.report.Report;
import org.methylstream.model.ModelFile;
import org.methylstream.reports.scan.ScanReport;
import org.methylstream.sequence.Answer;
import org.methylstream.sequence.CutOff;
import org.methylstream.sequence.Row;
import org.methylstream.sequence.ScanOptions;
import org.methylstream.sequence.Tally;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** The option that sums a scan up in a page, and the calls that it gathers for it. */
final class ReportOption {
  @Option(
      names = "--report",
      paramLabel = "DIR",
      description = "Also sum the scan up in DIR/report.html.")
  private @Nullable Path folder;

  private @Nullable ScanReport page;

  /** Fails ahead of long work, and gives what to ask of the scan: the page needs the windows. */
  ScanOptions open(CommandLine command, InputOptions inputs, ScanOptions asked) throws IOException {
    if (folder == null) {
      return asked;
    }
    if (inputs.vcf != null) {
      throw new ParameterException(command, "--report sums up sites, not the variants of --vcf");
    }
    page = new ScanReport(folder);
    return new ScanOptions(asked.all(), asked.cutOff(), asked.edges(), true);
  }

  /** The same output, whose calls also go to the page. */
  Report watching(Report output, Placement placement) {
    ScanReport gatherer = page;
    if (gatherer == null) {
      return output;
    }
    return new Report() {
      @Override
      public Step prepare(Answer answer) {
        Step step = output.prepare(answer);
        List<Row> calls = placement.asShown(answer.rows().stream().filter(Row::call).toList());
        return () -> {
          step.run();
          calls.forEach(gatherer::add);
        };
      }

      @Override
      public void finish(Remarks remarks) throws IOException {
        output.finish(remarks);
      }
    };
  }

  void write(List<String> models, CutOff cutOff, long records, Tally tally) throws IOException {
    if (page != null) {
      page.write(
          models.stream().map(model -> ModelFile.name(Path.of(model))).toList(),
          cutOff,
          records,
          tally);
    }
  }
}
