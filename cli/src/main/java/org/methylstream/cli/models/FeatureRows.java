package org.methylstream.cli.models;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.google.common.primitives.Bytes;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.methylstream.encoding.Feature;
import org.methylstream.encoding.FittedEncoding;
import org.methylstream.encoding.Windows;
import org.methylstream.encoding.tile.FeatureMatrix;
import org.methylstream.sequence.Bases;

/** Writes a header, and then windows' features a batch at a time. */
final class FeatureRows {
  private static final int BATCH = 1024;
  private static final int MOST_TEXTS = 1 << 16;

  private final FittedEncoding encoding;
  private final int window;
  private final OutputStream out;
  private final List<String> ids = new ArrayList<>();
  private final List<byte[]> windows = new ArrayList<>();

  /** Most encodings take few values, and formatting one costs more than working it out. */
  private final Map<Double, String> texts = new HashMap<>();

  private long written;
  private long ambiguous;

  FeatureRows(FittedEncoding encoding, int window, OutputStream out) throws IOException {
    this.encoding = encoding;
    this.window = window;
    this.out = out;
    out.write(
        encoding.features().stream()
            .map(Feature::name)
            .collect(joining("\t", "id\t", "\n"))
            .getBytes(UTF_8));
  }

  int window() {
    return window;
  }

  void add(String id, byte[] bases) throws IOException {
    if (Bytes.contains(bases, Bases.OTHER)) {
      ambiguous++;
      return;
    }
    ids.add(id);
    windows.add(bases);
    if (ids.size() == BATCH) {
      flush();
    }
  }

  /** Returns the summary. */
  String finish() throws IOException {
    flush();
    return written
        + " windows encoded"
        + (ambiguous == 0
            ? ""
            : ", " + ambiguous + " skipped for a letter other than A, C, G, T or U");
  }

  private void flush() throws IOException {
    double[][] rows = FeatureMatrix.exact(encoding, Windows.of(window, windows));
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < rows.length; i++) {
      text.append(ids.get(i));
      for (double value : rows[i]) {
        text.append('\t').append(texts.computeIfAbsent(value, FeatureRows::format));
      }
      text.append('\n');
    }
    out.write(text.toString().getBytes(UTF_8));
    written += rows.length;
    ids.clear();
    windows.clear();
    if (texts.size() > MOST_TEXTS) {
      texts.clear();
    }
  }

  private static String format(double value) {
    return BigDecimal.valueOf(Math.round(value * 1e9), 9).stripTrailingZeros().toPlainString();
  }
}
