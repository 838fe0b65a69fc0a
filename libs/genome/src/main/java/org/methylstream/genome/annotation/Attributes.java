package org.methylstream.genome.annotation;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The ninth column: {@code key "value";} in GTF, {@code key=value;} in GFF3. It is searched in
 * place, since a line has some twenty attributes and most lines are asked for one or two.
 */
final class Attributes {
  private final String text;
  private final boolean gff3;
  private @Nullable String gene;

  Attributes(String column) {
    // A spreadsheet quotes the whole column and doubles the quotes in it; R escapes them.
    boolean quoted = column.length() > 1 && column.startsWith("\"") && column.endsWith("\"");
    text =
        quoted ? column.substring(1, column.length() - 1).replaceAll("[\"\\\\]\"", "\"") : column;
    gff3 = text.startsWith("=", keyEnd(0));
  }

  boolean isGff3() {
    return gff3;
  }

  /** The value of the first of these keys that has one; else empty. */
  String get(String... keys) {
    for (String key : keys) {
      String value = raw(key);
      if (!value.isEmpty()) {
        return unescaped(value);
      }
    }
    return "";
  }

  /** The gene's name, or empty. It is looked up once, however many parents ask. */
  String gene() {
    if (gene == null) {
      gene = get("gene_name", "gene");
    }
    return gene;
  }

  /** GFF3 lets several transcripts share an exon. */
  List<String> parents() {
    return Arrays.stream(raw("Parent").split(",", -1))
        .filter(parent -> !parent.isBlank())
        .map(parent -> unescaped(parent.strip()))
        .toList();
  }

  private String raw(String key) {
    int at = 0;
    while (at < text.length()) {
      if (text.charAt(at) == ' ' || text.charAt(at) == ';') {
        at++;
        continue;
      }
      int keyEnd = keyEnd(at);
      int from = keyEnd;
      while (from < text.length() && (text.charAt(from) == ' ' || text.charAt(from) == '=')) {
        from++;
      }
      boolean quoted = !gff3 && text.startsWith("\"", from);
      from += quoted ? 1 : 0;
      int to = text.indexOf(quoted ? '"' : ';', from);
      to = to < 0 ? text.length() : to;
      if (keyEnd - at == key.length() && text.regionMatches(true, at, key, 0, key.length())) {
        return text.substring(from, to).strip();
      }
      at = to + 1;
    }
    return "";
  }

  private int keyEnd(int from) {
    int end = from;
    while (end < text.length() && text.charAt(end) > ' ' && "=;".indexOf(text.charAt(end)) < 0) {
      end++;
    }
    return end;
  }

  private String unescaped(String value) {
    return gff3 && value.contains("%")
        ? URLDecoder.decode(
            value.replace("+", "%2B").replaceAll("%(?!\\p{XDigit}{2})", "%25"), UTF_8)
        : value;
  }
}
