package org.methylstream.genome.annotation;

import java.util.Iterator;
import org.methylstream.genome.Loci;
import org.methylstream.genome.Remarks;
import org.methylstream.genome.Rna;
import org.methylstream.genome.Survey;
import org.methylstream.sequence.Chunk;
import org.methylstream.sequence.ChunkShape;
import org.methylstream.sequence.read.Chunker;
import org.methylstream.sequence.read.Lookahead;
import org.methylstream.sequence.read.Records;
import org.methylstream.sequence.read.SequenceRecord;

/** Every site of every transcript. */
public record TranscriptSurvey(Transcripts transcripts, Loci loci) implements Survey {
  @Override
  public Iterator<Chunk> chunks(ChunkShape shape) {
    return new Chunker(Records.of(Lookahead.map(transcripts, this::enter)), shape);
  }

  private SequenceRecord enter(Rna rna) {
    loci.enter(rna.locus());
    return rna.record();
  }

  @Override
  public void conclude(Remarks remarks) {
    transcripts.conclude(remarks);
  }
}
