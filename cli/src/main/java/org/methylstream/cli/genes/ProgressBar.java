package org.methylstream.cli.genes;

import static org.methylstream.cli.shell.Terminal.ERASE_LINE;

import java.io.PrintWriter;
import java.time.Duration;
import java.util.Locale;
import org.methylstream.cli.shell.Terminal;
import org.methylstream.genes.Steps;

/** A run's progress and remarks, on standard error. */
final class ProgressBar implements Steps, AutoCloseable {
  /** A log gets a line no more often than this. */
  private static final Duration BETWEEN_LINES = Duration.ofSeconds(10);

  enum Style {
    NONE,
    /** Whole lines, for a log. */
    LINES,
    /** One line, drawn again and again. */
    TERMINAL;

    static Style suited() {
      return Terminal.showsProgress() ? TERMINAL : LINES;
    }
  }

  private final PrintWriter err;
  private final Style style;
  private String stage = "";
  private int steps = 1;
  private int done;
  private long started;
  private long lastDrawn;

  ProgressBar(PrintWriter err, Style style) {
    this.err = err;
    this.style = style;
  }

  @Override
  public synchronized void start(String stage, int steps) {
    this.stage = stage;
    this.steps = steps;
    done = 0;
    started = System.nanoTime();
    draw();
  }

  @Override
  public synchronized void advance() {
    done++;
    if (style == Style.TERMINAL || System.nanoTime() - lastDrawn > BETWEEN_LINES.toNanos()) {
      draw();
    }
  }

  void tell(String remark) {
    if (style != Style.NONE) {
      warn(remark);
    }
  }

  /** Shown in every style. Symbols come from files, and must not steer the terminal. */
  synchronized void warn(String remark) {
    close();
    err.println(remark.replaceAll("\\p{Cc}", " "));
  }

  private void draw() {
    lastDrawn = System.nanoTime();
    // The first tenth runs while the code is still being compiled, and foretells little.
    Duration left = Duration.ofNanos((lastDrawn - started) / Math.max(1, done) * (steps - done));
    String line =
        Terminal.bar(done, steps)
            + stage
            + (10 * done < steps || left.toSeconds() == 0
                ? ""
                : String.format(
                    Locale.ROOT, ", %d:%02d left", left.toMinutes(), left.toSecondsPart()));
    if (style != Style.NONE) {
      err.print(style == Style.TERMINAL ? ERASE_LINE + line : line + "\n");
      err.flush();
    }
  }

  @Override
  public synchronized void close() {
    if (style == Style.TERMINAL) {
      err.print(ERASE_LINE);
      err.flush();
    }
  }
}
