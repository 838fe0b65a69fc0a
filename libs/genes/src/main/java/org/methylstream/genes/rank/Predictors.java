package org.methylstream.genes.rank;

import java.util.Arrays;
import java.util.List;
import org.methylstream.encoding.Column;
import org.methylstream.encoding.Feature;
import org.methylstream.encoding.tile.Inputs;
import org.methylstream.learning.learner.Examples;

/** The columns that the learners see, made from the matrix with the training genes' labels only. */
interface Predictors {
  String SOURCE = "genes";

  /** Takes a part of an amount that is owed to one of the matrix's features. */
  @FunctionalInterface
  interface Shares {
    void add(int feature, double amount);
  }

  List<Feature> features();

  /** The gene's level of each predictor. */
  byte[] levels(int gene);

  /** The index of the source that a predictor comes from. */
  int source(int predictor);

  /** Hands an amount for each predictor on to the features of the gene that raise it. */
  void attribute(int gene, double[] amounts, Shares shares);

  /** The same for the known genes as a whole. */
  void attribute(double[] amounts, Shares shares);

  default Inputs inputs(int[] genes) {
    byte[] columns = new byte[Math.multiplyExact(features().size(), genes.length)];
    for (int row = 0; row < genes.length; row++) {
      byte[] levels = levels(genes[row]);
      for (int column = 0; column < levels.length; column++) {
        columns[column * genes.length + row] = levels[column];
      }
    }
    return Inputs.ofColumns(SOURCE, columns, genes.length);
  }

  /** One balanced set. The learners used here do not mind that its classes come in turn. */
  default Examples examples(Training training, int set) {
    return new Examples(features(), inputs(training.genes(set)), training.labels(set));
  }

  /** The {@code index}th predictor, whose value is 0 at one level and 1 so many levels above. */
  static Feature column(int index, int zero, int one) {
    double[] values = new double[Column.MAX_LEVELS];
    Arrays.setAll(values, level -> (double) (level - zero) / one);
    return new Feature("p" + index, new Column.Ready(SOURCE, index), values);
  }
}
