package org.methylstream.genome.report;

import org.methylstream.sequence.Answer;
import org.methylstream.sequence.ScanOptions;
import org.methylstream.sequence.write.TableFormat;

/** A row for each site and model, in input order. */
public final class SiteTable implements Report {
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
    byte[] packed = output.pack(placement.render(answer.rows(), format, window));
    return () -> output.write(packed);
  }
}
