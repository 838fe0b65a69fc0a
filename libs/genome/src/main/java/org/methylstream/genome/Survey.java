package org.methylstream.genome;

import java.io.IOException;
import java.util.Iterator;
import org.methylstream.sequence.Chunk;
import org.methylstream.sequence.ChunkShape;

/** What a run scores: its records, their transcripts, named sites, or the sites near variants. */
public interface Survey {
  /** Reads the input as the chunks are taken. Called once. */
  Iterator<Chunk> chunks(ChunkShape shape);

  /** After the last chunk, tells what was left out, or fails if the files had nothing in common. */
  void conclude(Remarks remarks) throws IOException;
}
