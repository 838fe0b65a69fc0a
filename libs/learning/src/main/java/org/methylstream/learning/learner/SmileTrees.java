package org.methylstream.learning.learner;

import java.util.function.ToDoubleFunction;
import org.methylstream.encoding.Column;
import smile.data.DataFrame;
import smile.data.Tuple;
import smile.data.formula.Formula;
import smile.data.type.StructType;
import smile.data.vector.IntVector;
import smile.data.vector.ShortVector;
import smile.data.vector.ValueVector;
import smile.model.cart.CART;
import smile.model.cart.InternalNode;
import smile.model.cart.Node;

/** Hands examples to Smile's tree learners, and takes their trees back. */
final class SmileTrees {
  static final Formula FORMULA = Formula.lhs("label");

  private SmileTrees() {}

  static DataFrame frame(Examples examples) {
    ValueVector[] columns = new ValueVector[examples.width() + 1];
    for (int feature = 0; feature < examples.width(); feature++) {
      byte[] ranks = examples.matrix().ranks(feature);
      short[] unsigned = new short[ranks.length];
      for (int site = 0; site < ranks.length; site++) {
        unsigned[site] = (short) Byte.toUnsignedInt(ranks[site]);
      }
      columns[feature] = new ShortVector("f" + feature, unsigned);
    }
    columns[examples.width()] = new IntVector("label", examples.classes());
    return new DataFrame(columns);
  }

  static FittedTree export(CART tree, StructType schema, ToDoubleFunction<Node> value) {
    return FittedTree.of(branch(tree.root(), schema, value));
  }

  private static Branch branch(Node node, StructType schema, ToDoubleFunction<Node> value) {
    if (!(node instanceof InternalNode split)) {
      return new Branch.Leaf(value.applyAsDouble(node));
    }
    return new Branch.Split(
        split.feature(),
        threshold(split, schema),
        branch(split.trueChild(), schema, value),
        branch(split.falseChild(), schema, value));
  }

  /** Smile keeps the threshold to itself, so this finds the highest rank that is not above it. */
  private static int threshold(InternalNode split, StructType schema) {
    double[] probe = new double[schema.length()];
    int threshold = 0;
    for (int bit = Column.MAX_LEVELS / 2; bit > 0; bit /= 2) {
      probe[split.feature()] = threshold + bit;
      threshold += split.branch(Tuple.of(schema, probe)) ? bit : 0;
    }
    return threshold;
  }
}
