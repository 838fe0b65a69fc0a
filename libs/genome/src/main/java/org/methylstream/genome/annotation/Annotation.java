package org.methylstream.genome.annotation;

import static java.util.Comparator.comparingInt;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.methylstream.genome.Examples;
import org.methylstream.genome.Intervals;
import org.methylstream.genome.Names;
import org.methylstream.genome.Strand;
import org.methylstream.sequence.InputException;
import org.methylstream.sequence.text.Input;
import org.methylstream.sequence.text.Text;

/** The transcripts of a GTF or GFF3 file, by chromosome and by name. For one thread at a time. */
public final class Annotation {
  private final String name;
  private final List<Transcript> transcripts = new ArrayList<>();
  private final Names<List<Transcript>> byChromosome = new Names<>();
  private final Examples unstranded = new Examples();
  private @Nullable Names<Transcript> byId;

  private Annotation(String name, List<Transcript> all) {
    this.name = name;
    for (Transcript transcript : all) {
      if (transcript.locus().strand() == Strand.UNKNOWN) {
        unstranded.add(transcript.id());
      } else {
        transcripts.add(transcript);
        byChromosome.add(transcript.locus().chrom(), _ -> new ArrayList<>()).add(transcript);
      }
    }
    for (List<Transcript> neighbours : byChromosome.values()) {
      neighbours.sort(
          comparingInt((Transcript transcript) -> transcript.locus().start())
              .thenComparingInt(transcript -> transcript.locus().end())
              .thenComparing(Transcript::id));
    }
    if (transcripts.isEmpty()) {
      throw new InputException(
          name + " has no transcript with a strand. Give a GTF or GFF3 file that lists exons");
    }
  }

  /** The content tells GTF from GFF3. Either may be gzip. */
  public static Annotation read(Input input) {
    try (Text text = new Text(input)) {
      return new Annotation(input.name(), AnnotationReader.read(text));
    }
  }

  public String name() {
    return name;
  }

  public Examples chromosomeNames() {
    return byChromosome.examples();
  }

  /** The positions in any exon, on either strand; null for a chromosome with no transcript. */
  public @Nullable Intervals exons(String chromosome) {
    List<Transcript> neighbours = on(chromosome);
    if (neighbours == null) {
      return null;
    }
    Intervals.Builder exons = new Intervals.Builder();
    neighbours.forEach(transcript -> exons.addAll(transcript.locus().exons()));
    return exons.build();
  }

  /** A chromosome's transcripts, by their start. */
  @Nullable List<Transcript> on(String chromosome) {
    return byChromosome.find(chromosome);
  }

  Iterable<List<Transcript>> chromosomes() {
    return byChromosome.values();
  }

  /** Of several transcripts with one name, the first in the file. Made when first needed. */
  Names<Transcript> byId() {
    if (byId == null) {
      Names<Transcript> names = new Names<>();
      transcripts.forEach(transcript -> names.add(transcript.id(), _ -> transcript));
      transcripts.forEach(transcript -> names.add(transcript.accession(), _ -> transcript));
      byId = names;
    }
    return byId;
  }

  /** The transcripts that are left out because their strand is not known. */
  Examples unstranded() {
    return unstranded;
  }
}
