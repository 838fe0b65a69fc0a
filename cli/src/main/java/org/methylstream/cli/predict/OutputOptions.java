package org.methylstream.cli.predict;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.methylstream.cli.shell.Overwrites;
import org.methylstream.genome.report.Format;
import org.methylstream.genome.report.Output;
import org.methylstream.sequence.write.Outlet;
import org.methylstream.sequence.write.WholeFile;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** The options that say where results go, and in what form. */
final class OutputOptions {
  /** Names that promise what is not written. TSV under one of them would fail in the next tool. */
  private static final Set<String> OTHER_FORMATS =
      Set.of(
          "bam", "bb", "bigbed", "bigwig", "bw", "bz2", "fa", "fasta", "fastq", "fq", "gff", "gff3",
          "gtf", "parquet", "sam", "vcf", "wig", "xls", "xlsx", "xz", "zip", "zst");

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description =
          "Write to FILE, which appears whole or not at all. Its name implies the format, and"
              + " .gz compresses it.")
  private @Nullable Path output;

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "One of ${COMPLETION-CANDIDATES} (default: what FILE's name implies, or tsv).")
  private @Nullable Format format;

  @Option(
      names = "--unscored",
      paramLabel = "FILE",
      description = "List the named sites that cannot be scored in FILE, as BED with the reason.")
  private @Nullable Path unscored;

  /** The format to write, once it is clear that no file would be lost. */
  Format check(CommandLine command, List<Path> inputs) throws IOException {
    Path file = file();
    Overwrites.refuse(command, file, inputs);
    Overwrites.refuse(command, unscored, inputs);
    if (unscored != null && Overwrites.replaces(file, unscored)) {
      throw new ParameterException(command, "--output and --unscored name the same file");
    }
    if (format != null) {
      return format;
    }
    String name = name(output).replaceFirst("\\.b?gz$", "");
    String suffix = name.contains(".") ? name.substring(name.lastIndexOf('.') + 1) : "";
    if (OTHER_FORMATS.contains(suffix)) {
      throw new ParameterException(
          command,
          "predict cannot write .%s. End the name in .tsv, .csv, .jsonl, .bed or .bedgraph, with or without .gz"
              .formatted(suffix));
    }
    return Format.withSuffix(suffix).orElse(Format.TSV);
  }

  boolean isStandardOutput() {
    return file() == null;
  }

  /** Null for standard output. */
  @Nullable WholeFile createFile() throws IOException {
    Path file = file();
    return file == null ? null : WholeFile.create(file);
  }

  /** The results' way into the file that {@link #createFile} gave. */
  Output results(@Nullable WholeFile file) {
    return file == null ? Output.plain(Outlet.standardOutput()) : packing(file, output);
  }

  @Nullable UnscoredFile createUnscoredFile() throws IOException {
    if (unscored == null) {
      return null;
    }
    WholeFile file = WholeFile.create(unscored);
    return new UnscoredFile(file, packing(file, unscored));
  }

  private static Output packing(WholeFile file, @Nullable Path path) {
    return name(path).matches(".*\\.b?gz")
        ? Output.bgzip(file.stream())
        : Output.plain(file.stream());
  }

  private @Nullable Path file() {
    return output == null || output.toString().equals("-") ? null : output;
  }

  private static String name(@Nullable Path path) {
    return path == null ? "" : String.valueOf(path.getFileName()).toLowerCase(Locale.ROOT);
  }
}
