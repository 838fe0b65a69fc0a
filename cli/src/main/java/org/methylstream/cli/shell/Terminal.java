package org.methylstream.cli.shell;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Whether a line of progress can be drawn again and again on standard error, and its parts. */
public final class Terminal {
  public static final String ERASE_LINE = "\r\033[K";

  private static final int BAR_WIDTH = 24;
  private static final int TYPE_BITS = 0xf000;
  private static final int CHARACTER_DEVICE = 0x2000;

  private Terminal() {}

  public static boolean showsProgress() {
    return isTerminal("/dev/stderr") && !"dumb".equals(System.getenv("TERM"));
  }

  public static boolean showsResults() {
    return isTerminal("/dev/stdout");
  }

  /** A bar and its percentage, to be followed by words. */
  public static String bar(long done, long total) {
    long shown = Math.min(done, total);
    int filled = (int) (BAR_WIDTH * shown / total);
    return "[%s%s] %3s%%  "
        .formatted("=".repeat(filled), " ".repeat(BAR_WIDTH - filled), 100 * shown / total);
  }

  /** {@link System#console} cannot tell: it goes by standard input and output together. */
  private static boolean isTerminal(String stream) {
    try {
      return ((Integer) Files.getAttribute(Path.of(stream), "unix:mode") & TYPE_BITS)
          == CHARACTER_DEVICE;
    } catch (IOException | UnsupportedOperationException _) {
      return false;
    }
  }
}
