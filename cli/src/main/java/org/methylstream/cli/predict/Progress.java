package org.methylstream.cli.predict;

import static org.methylstream.cli.shell.Terminal.ERASE_LINE;
import static org.methylstream.genome.Remarks.count;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.methylstream.cli.shell.Terminal;
import org.methylstream.genome.report.Report;
import org.methylstream.sequence.Tally;
import org.methylstream.sequence.text.Input;

/** A line on the terminal with the share of the input files read and the sites scored so far. */
final class Progress implements AutoCloseable {
  private static final long NANOS_BETWEEN_DRAWS = TimeUnit.MILLISECONDS.toNanos(100);

  private final @Nullable PrintWriter terminal;
  private final boolean sharedWithResults;

  /** 0 where a pipe leaves it unknown. */
  private final long totalBytes;

  private long bytes;
  private Tally tally = Tally.NONE;
  private long nextDraw = System.nanoTime();
  private boolean drawn;

  private Progress(@Nullable PrintWriter terminal, long totalBytes, boolean sharedWithResults) {
    this.terminal = terminal;
    this.totalBytes = totalBytes;
    this.sharedWithResults = sharedWithResults;
  }

  static Progress hidden() {
    return new Progress(null, 0, /* sharedWithResults= */ false);
  }

  /** Shows nothing unless standard error is a terminal. */
  static Progress on(PrintWriter err, List<Path> files, OutputOptions outputs) {
    if (!Terminal.showsProgress()) {
      return hidden();
    }
    boolean sized = files.stream().allMatch(Files::isRegularFile);
    return new Progress(
        err,
        sized ? files.stream().mapToLong(file -> file.toFile().length()).sum() : 0,
        outputs.isStandardOutput() && Terminal.showsResults());
  }

  /** Opens a file whose bytes move the bar as they are read. */
  Input open(Path file) {
    Input input = Input.open(file);
    if (terminal == null) {
      return input;
    }
    return new Input(
        input.name(),
        new FilterInputStream(input.stream()) {
          @Override
          public int read(byte[] into, int offset, int length) throws IOException {
            int read = super.read(into, offset, length);
            advance(Math.max(0, read));
            return read;
          }
        });
  }

  private synchronized void advance(int moreBytes) {
    bytes += moreBytes;
    draw();
  }

  /** Runs a step that may write results, with the bar out of their way. */
  void around(Report.Step step, Tally soFar) throws IOException {
    if (terminal == null) {
      step.run();
      return;
    }
    synchronized (this) {
      if (sharedWithResults) {
        close();
        nextDraw = System.nanoTime();
      }
      step.run();
      tally = soFar;
      draw();
    }
  }

  private void draw() {
    if (terminal == null || System.nanoTime() - nextDraw < 0) {
      return;
    }
    String counts = count(tally.scored(), "site") + ", " + count(tally.calls(), "call");
    terminal.print(ERASE_LINE + (totalBytes == 0 ? "" : Terminal.bar(bytes, totalBytes)) + counts);
    terminal.flush();
    drawn = true;
    nextDraw = System.nanoTime() + NANOS_BETWEEN_DRAWS;
  }

  @Override
  public synchronized void close() {
    if (terminal != null && drawn) {
      terminal.print(ERASE_LINE);
      terminal.flush();
      drawn = false;
    }
  }
}
