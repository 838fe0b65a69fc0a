package org.methylstream.genes.report;

import static java.util.stream.Collectors.joining;
import static org.methylstream.sequence.write.TableFormat.inert;

import com.google.errorprone.annotations.FormatMethod;
import java.util.Arrays;
import java.util.Locale;
import org.methylstream.genes.matrix.GeneMatrix;

/** Names and numbers as the report and its tables show them. */
final class Words {
  private Words() {}

  @FormatMethod
  static String of(String pattern, Object... values) {
    return String.format(Locale.ROOT, pattern, values);
  }

  static String gene(GeneMatrix matrix, int gene) {
    return inert(matrix.genes().get(gene));
  }

  static String genes(GeneMatrix matrix, int[] genes) {
    return Arrays.stream(genes).mapToObj(gene -> gene(matrix, gene)).collect(joining(" "));
  }

  static String feature(GeneMatrix matrix, int feature) {
    return inert(matrix.featureName(feature)) + " [" + matrix.sourceName(feature) + "]";
  }

  static String yesOrNo(boolean yes) {
    return yes ? "yes" : "no";
  }
}
