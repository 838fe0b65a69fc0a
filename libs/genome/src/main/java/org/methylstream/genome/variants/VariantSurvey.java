package org.methylstream.genome.variants;

import static org.methylstream.sequence.InputException.quote;

import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import org.methylstream.genome.Ledger;
import org.methylstream.genome.Locus;
import org.methylstream.genome.Remarks;
import org.methylstream.genome.Rna;
import org.methylstream.genome.Survey;
import org.methylstream.genome.annotation.Annotation;
import org.methylstream.genome.annotation.Transcripts;
import org.methylstream.sequence.Bases;
import org.methylstream.sequence.Chunk;
import org.methylstream.sequence.ChunkShape;
import org.methylstream.sequence.read.Lookahead;
import org.methylstream.sequence.read.NamedSites;
import org.methylstream.sequence.read.Records;
import org.methylstream.sequence.read.SequenceRecord;
import org.methylstream.sequence.read.SiteChunker;

/** The sites whose window holds a variant, with and without it, in each transcript that has it. */
public final class VariantSurvey implements Survey {
  private final Variants variants;
  private final ReferenceCheck genome;
  private final Transcripts transcripts;
  private final Ledger<Edit> edits = new Ledger<>();

  public VariantSurvey(Variants variants, Annotation annotation, Records records) {
    this.variants = variants;
    this.genome = new ReferenceCheck(records, variants);
    this.transcripts = new Transcripts(annotation, genome);
  }

  Ledger<Edit> edits() {
    return edits;
  }

  @Override
  public Iterator<Chunk> chunks(ChunkShape shape) {
    return new SiteChunker(Lookahead.expand(transcripts, rna -> pairs(rna, shape.flank())), shape);
  }

  private Iterator<NamedSites> pairs(Rna rna, int flank) {
    Locus locus = rna.locus();
    OnChromosome on = locus == null ? null : variants.find(locus.chrom());
    if (locus == null || on == null) {
      return Collections.emptyIterator();
    }
    return Lookahead.expand(
        on.claim(locus).iterator(), variant -> pair(rna.record(), locus, variant, flank));
  }

  private Iterator<NamedSites> pair(SequenceRecord rna, Locus locus, Variant variant, int flank) {
    int index = locus.index(variant.position());
    byte found = locus.strand().read(rna.bases()[index]);
    if (found != variant.ref() && found != Bases.OTHER) {
      throw variants.disagreement(
          variant.line(),
          locus.chrom(),
          variant.position(),
          variant.ref(),
          "transcript " + quote(rna.id()) + " implies " + Variant.letter(found));
    }
    int offset = Math.max(0, index - 2 * flank);
    byte[] ref =
        Arrays.copyOfRange(
            rna.bases(), offset, Math.min(rna.bases().length, index + 2 * flank + 1));
    byte[] alt = ref.clone();
    int at = index - offset;
    ref[at] = locus.strand().read(variant.ref());
    alt[at] = locus.strand().read(variant.alt());
    int[] sites =
        IntStream.range(Math.max(0, at - flank), Math.min(ref.length, at + flank + 1)).toArray();
    edits.enter(new Edit(variant, locus, offset));
    edits.enter(null);
    return List.of(
            new NamedSites(new SequenceRecord(rna.id(), ref), sites),
            new NamedSites(new SequenceRecord(rna.id(), alt), sites))
        .iterator();
  }

  @Override
  public void conclude(Remarks remarks) {
    remarks.note("these sites and calls are of both alleles");
    transcripts.conclude(remarks);
    variants.conclude(remarks, genome.names());
  }
}
