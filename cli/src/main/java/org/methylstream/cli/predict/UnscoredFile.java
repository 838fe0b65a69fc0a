package org.methylstream.cli.predict;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import org.methylstream.genome.Strand;
import org.methylstream.genome.report.Output;
import org.methylstream.sequence.write.WholeFile;

/** The named sites that got no row, as BED6 with the reason in a seventh column. */
final class UnscoredFile implements Closeable {
  private static final int BATCH = 1 << 16;

  private final WholeFile file;
  private final Output output;
  private final StringBuilder lines = new StringBuilder();

  UnscoredFile(WholeFile file, Output output) {
    this.file = file;
    this.output = output;
  }

  void add(String sequence, long first, long last, Strand strand, String reason)
      throws IOException {
    lines.append(sequence).append('\t').append(first - 1).append('\t').append(last);
    lines.append("\tunscored\t0\t").append(strand.sign()).append('\t').append(reason).append('\n');
    if (lines.length() >= BATCH) {
      writeLines();
    }
  }

  void commit() throws IOException {
    writeLines();
    output.finish();
    file.commit();
  }

  private void writeLines() throws IOException {
    output.write(output.pack(lines.toString().getBytes(UTF_8)));
    lines.setLength(0);
  }

  @Override
  public void close() throws IOException {
    file.close();
  }
}
