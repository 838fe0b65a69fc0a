package org.methylstream.cli.models;

import static java.util.Objects.requireNonNull;
import static org.methylstream.sequence.InputException.quote;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.methylstream.encoding.Encodings;
import org.methylstream.encoding.FittedEncoding;
import org.methylstream.encoding.Windows;
import org.methylstream.learning.data.LabelledFile;
import org.methylstream.learning.data.LabelledWindows;
import org.methylstream.learning.data.UsableRows;
import org.methylstream.sequence.InputException;
import org.methylstream.sequence.read.Records;
import org.methylstream.sequence.read.SequenceFiles;
import org.methylstream.sequence.write.Outlet;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Prints windows' features. */
@Command(
    name = "encode",
    sortOptions = false,
    description = "Print one encoding's features of each window, as TSV.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  methylstream encode --encoding cksnap windows.fa",
      "  methylstream encode --encoding bpb --data train.csv windows.fa",
      "  methylstream encode --encoding nac --window 41 transcripts.fa"
    })
public final class EncodeCommand implements Callable<Integer> {
  @Option(
      names = "--encoding",
      required = true,
      paramLabel = "NAME",
      completionCandidates = Names.class,
      description = "One of ${COMPLETION-CANDIDATES}.")
  private String name = "";

  @Option(
      names = "--data",
      paramLabel = "CSV",
      description = "The labelled table on which to fit bpb, npps or w2v.")
  private @Nullable Path data;

  @Option(
      names = "--window",
      paramLabel = "N",
      description =
          "Slide a window of N bases along each record, with ids as ID:POSITION. Without it, each record is one window.")
  private @Nullable Integer sliding;

  @Parameters(paramLabel = "INPUT", description = "FASTA or FASTQ, or - for standard input.")
  private Path input = Path.of("-");

  @Spec private @Nullable CommandSpec command;

  static final class Names implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return Encodings.names().iterator();
    }
  }

  @Override
  public Integer call() throws IOException {
    String encoding = Encodings.canonical(name);
    if (Encodings.isTrained(encoding) != (data != null)) {
      throw new ParameterException(
          requireNonNull(command).commandLine(),
          encoding
              + (data == null
                  ? " is fitted on labelled windows; give them with --data"
                  : " is not fitted, so it takes no --data"));
    }
    try (Records records = SequenceFiles.open(input);
        Outlet out = Outlet.standardOutput()) {
      FeatureRows rows = null;
      for (String id = records.next(); id != null; id = records.next()) {
        byte[] bases = records.readAll();
        if (rows == null) {
          int window =
              sliding == null ? ownLength(id, bases, bases.length) : Windows.checkLength(sliding);
          rows = new FeatureRows(fit(encoding, window), window, out);
        }
        if (sliding == null) {
          ownLength(id, bases, rows.window());
          rows.add(id, bases);
        }
        for (int end = rows.window(); sliding != null && end <= bases.length; end++) {
          rows.add(id + ":" + (end - sliding / 2), Arrays.copyOfRange(bases, end - sliding, end));
        }
      }
      if (rows == null) {
        throw new InputException(input + " holds no sequence");
      }
      Console.remark(rows.finish());
    }
    return 0;
  }

  private int ownLength(String id, byte[] bases, int expected) {
    if (bases.length != expected
        || expected < Windows.MIN_LENGTH
        || expected > Windows.MAX_LENGTH
        || expected % 2 == 0) {
      throw new InputException(
          "%s: the record %s has %d bases, and windows need one odd length from %d to %d; --window 41 slides a window along longer records"
              .formatted(input, quote(id), bases.length, Windows.MIN_LENGTH, Windows.MAX_LENGTH));
    }
    return expected;
  }

  private FittedEncoding fit(String encoding, int window) {
    LabelledWindows windows =
        data == null
            ? new LabelledWindows(Windows.of(window, List.of(new byte[window])), new boolean[1])
            : UsableRows.of(List.of(LabelledFile.table(data)), window, "ACGU").windows();
    return FittedEncoding.fit(
        encoding, windows.windows(), windows.labels(), TrainCommand.USUAL_SEED);
  }
}
