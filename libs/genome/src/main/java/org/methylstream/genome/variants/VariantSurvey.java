package org.methylstream.genome.variants;

import static org.methylstream.sequence.InputException.quote;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Queue;
import java.util.SequencedMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.IntStream;
import org.methylstream.genome.Locus;
import org.methylstream.genome.Remarks;
import org.methylstream.genome.Rna;
import org.methylstream.genome.Strand;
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
  /**
   * Isoforms come close together, so this many excerpts reach back over all but the largest genes.
   */
  private static final int MOST_RECENT = 1 << 13;

  private final Variants variants;
  private final ReferenceCheck genome;
  private final Transcripts transcripts;
  private final Queue<Edit> edits = new ConcurrentLinkedQueue<>();
  private final SequencedMap<Excerpt, Edit.Pair> recent = new LinkedHashMap<>();
  private long pairs;

  private record Excerpt(Variant variant, Strand strand, int at, String bases) {}

  public VariantSurvey(Variants variants, Annotation annotation, Records records) {
    this.variants = variants;
    this.genome = new ReferenceCheck(records, variants);
    this.transcripts = new Transcripts(annotation, genome);
  }

  /** In input order, each added before its records are scored. The table takes them. */
  Queue<Edit> edits() {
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
    int end = Math.min(rna.bases().length, index + 2 * flank + 1);
    int at = index - offset;
    byte[] ref = Arrays.copyOfRange(rna.bases(), offset, end);
    ref[at] = locus.strand().read(variant.ref());
    Excerpt excerpt = new Excerpt(variant, locus.strand(), at, Bases.letters(ref, 0, ref.length));
    Edit.Pair known = recent.get(excerpt);
    Edit.Pair pair = known != null ? known : new Edit.Pair(pairs++, new ArrayList<>());
    edits.add(new Edit(variant, rna.id(), locus, offset, pair));
    recent.putLast(excerpt, pair);
    if (recent.size() > MOST_RECENT) {
      recent.pollFirstEntry();
    }
    if (known != null) {
      return Collections.emptyIterator();
    }
    byte[] alt = ref.clone();
    alt[at] = locus.strand().read(variant.alt());
    int[] sites =
        IntStream.range(Math.max(0, at - flank), Math.min(ref.length, at + flank + 1)).toArray();
    return List.of(
            new NamedSites(new SequenceRecord(rna.id(), ref), sites),
            new NamedSites(new SequenceRecord(rna.id(), alt), sites))
        .iterator();
  }

  @Override
  public void conclude(Remarks remarks) {
    remarks.note("these sites and calls are of both alleles, once where isoforms agree");
    transcripts.conclude(remarks);
    variants.conclude(remarks, genome.names());
  }
}
