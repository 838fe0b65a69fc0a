package org.methylstream.cli.predict;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.methylstream.genome.reads.InputRecords;
import org.methylstream.genome.report.Format;
import org.methylstream.sequence.read.Lookahead;
import org.methylstream.sequence.text.Input;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;

/** The files that a run reads. */
final class InputOptions {

  @Parameters(
      arity = "1..*",
      paramLabel = "INPUT",
      description =
          "FASTA, FASTQ, SAM, BAM or a bare sequence, plain or gzip; - for standard input; or the"
              + " bases themselves.")
  private List<Path> inputs = new ArrayList<>();

  @Option(
      names = "--annotation",
      paramLabel = "GTF|GFF3",
      description =
          "Splice this annotation's transcripts from a genome, or find them in a transcript"
              + " FASTA, and add genome coordinates.")
  @Nullable Path annotation;

  @Option(
      names = "--sites",
      paramLabel = "BED",
      description = "Score only these positions, on their strands, and print each, called or not.")
  @Nullable Path sites;

  @Option(
      names = "--vcf",
      paramLabel = "VCF",
      description =
          "Print the calls that these single-base variants create or destroy. Needs --annotation.")
  @Nullable Path vcf;

  List<Path> files() {
    return Stream.concat(
            inputs.stream().filter(input -> !SequenceArgument.spellsBases(input)),
            Stream.of(annotation, sites, vcf).filter(Objects::nonNull))
        .toList();
  }

  /** Fails ahead of long work, so that a slip in the last name does not cost the run. */
  void check(CommandLine command, Format format) {
    if (vcf != null && annotation == null) {
      throw new ParameterException(command, "--vcf needs --annotation, to know the transcripts");
    }
    if (vcf != null && sites != null) {
      throw new ParameterException(command, "Give --vcf or --sites, not both");
    }
    if (vcf != null && format.table() == null) {
      throw new ParameterException(
          command, format + " cannot hold a variant's two scores. Write tsv, csv or jsonl");
    }
    if (files().stream().filter(Input::isStandardInput).count() > 1) {
      throw new ParameterException(command, "Only one file can be standard input (-)");
    }
    files().forEach(Input::requireReadable);
  }

  InputRecords records(Progress progress) {
    return new InputRecords(
        Lookahead.map(IntStream.range(0, inputs.size()).iterator(), i -> open(i, progress)));
  }

  private Input open(int argument, Progress progress) {
    return SequenceArgument.open(inputs.get(argument), argument + 1, progress::open);
  }
}
