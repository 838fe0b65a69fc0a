package org.methylstream.genome.report;

import java.util.ArrayList;
import java.util.List;
import org.methylstream.sequence.Answer;
import org.methylstream.sequence.Row;
import org.methylstream.sequence.ScanOptions;
import org.methylstream.sequence.write.TableFormat;

/** A row for each site and model, in input order. */
public final class SiteTable implements Report {
  /** Few enough for their text to stay in the processor's cache. */
  private static final int ROWS_AT_ONCE = 1024;

  private final Placement placement;
  private final TableFormat format;
  private final boolean window;
  private final Output output;

  public SiteTable(Placement placement, TableFormat format, ScanOptions options, Output output) {
    this.placement = placement;
    this.format = format;
    this.window = options.window();
    this.output = output;
    output.startWith(placement.header(format, window));
  }

  @Override
  public Step prepare(Answer answer) {
    List<Row> rows = answer.rows();
    List<byte[]> parts = new ArrayList<>();
    for (int from = 0; from < rows.size(); from += ROWS_AT_ONCE) {
      List<Row> some = rows.subList(from, Math.min(rows.size(), from + ROWS_AT_ONCE));
      parts.add(output.pack(placement.render(some, format, window)));
    }
    return () -> {
      for (byte[] part : parts) {
        output.write(part);
      }
    };
  }
}
