package org.methylstream.genome.sites;

import java.io.IOException;
import java.util.Iterator;
import java.util.stream.IntStream;
import org.methylstream.genome.Examples;
import org.methylstream.genome.Intervals;
import org.methylstream.genome.Loci;
import org.methylstream.genome.Locus;
import org.methylstream.genome.Remarks;
import org.methylstream.genome.Rna;
import org.methylstream.genome.Strand;
import org.methylstream.genome.Survey;
import org.methylstream.genome.annotation.Transcripts;
import org.methylstream.sequence.Chunk;
import org.methylstream.sequence.ChunkShape;
import org.methylstream.sequence.read.Lookahead;
import org.methylstream.sequence.read.NamedSites;
import org.methylstream.sequence.read.SiteChunker;

/** Named sites in each transcript that holds them. A line may name a chromosome or a transcript. */
public final class TranscriptSites implements Survey {
  private final SiteList sites;
  private final Transcripts transcripts;
  private final Loci loci;
  private final Examples chromosomes = new Examples();
  private final Examples ids = new Examples();
  private String lastChromosome = "";

  public TranscriptSites(SiteList sites, Transcripts transcripts, Loci loci) {
    this.sites = sites;
    this.transcripts = transcripts;
    this.loci = loci;
  }

  @Override
  public Iterator<Chunk> chunks(ChunkShape shape) {
    return new SiteChunker(Lookahead.map(transcripts, this::enter), shape);
  }

  private NamedSites enter(Rna rna) {
    String id = rna.record().id();
    ids.add(id);
    Intervals whole = Intervals.of(0, rna.record().bases().length);
    IntStream indexes = claim(id, Strand.FORWARD, whole);
    Locus locus = rna.locus();
    if (locus != null) {
      if (!locus.chrom().equals(lastChromosome)) {
        lastChromosome = locus.chrom();
        chromosomes.add(lastChromosome);
      }
      IntStream inExons = claim(locus.chrom(), locus.strand(), locus.exons()).map(locus::index);
      indexes = IntStream.concat(indexes, inExons).sorted().distinct();
    }
    int[] positions = indexes.toArray();
    loci.enter(positions.length == 0 ? null : locus);
    return new NamedSites(rna.record(), positions);
  }

  private IntStream claim(String sequence, Strand strand, Intervals within) {
    SiteList.OnSequence named = sites.find(sequence);
    if (named == null) {
      return IntStream.empty();
    }
    Intervals positions = within.and(named.on(strand));
    named.markReached(strand, positions);
    return positions.positions();
  }

  @Override
  public void conclude(Remarks remarks) throws IOException {
    transcripts.conclude(remarks);
    sites.conclude(
        remarks,
        "the annotated input has the chromosomes %s and the transcripts %s"
            .formatted(chromosomes, ids),
        "the input has no transcript of this name or on this chromosome",
        "no transcript has an exon there on that strand");
  }
}
