package org.methylstream.learning.learner;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.methylstream.model.format.Form;

/** Breiman's random forest on bootstrap samples, with scikit-learn's settings, for small sets. */
record CartForest(int trees, Cart.Shape shape) implements Learner.OfFew {
  CartForest(Settings settings) {
    this(settings.trees(100), Cart.Shape.of(settings, 1000, 0));
  }

  @Override
  public Form fit(Examples examples, long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    double[] labels = Arrays.stream(examples.classes()).asDoubleStream().toArray();
    Cart.Leaves share =
        (sample, from, to) -> {
          double positives = 0;
          for (int i = from; i < to; i++) {
            positives += labels[sample[i]];
          }
          return positives / (to - from) - 0.5;
        };
    Cart cart = new Cart(examples, shape, labels, share, random);
    int[] sample = new int[labels.length];
    List<FittedTree> fitted = new ArrayList<>();
    while (fitted.size() < trees) {
      Arrays.setAll(sample, _ -> random.nextInt(labels.length));
      fitted.add(FittedTree.of(cart.grow(sample)));
    }
    return FittedTree.sum(fitted, 1.0 / trees).setBias(0.5).setGivesProbability(true).build();
  }
}
