package org.methylstream.learning.learner;

import com.google.common.primitives.Booleans;
import java.util.stream.IntStream;
import org.methylstream.model.format.Form;
import org.methylstream.model.format.Neighbours;

/** The share of positives among the k nearest examples. Fitting it is keeping them. */
record NearestNeighbours(int k) implements Learner {
  NearestNeighbours(Settings settings) {
    this(settings.whole("k", 5, 1, 1000));
  }

  @Override
  public Form fit(Examples examples, long seed) {
    return Form.newBuilder()
        .setGivesProbability(true)
        .setNeighbours(
            Neighbours.newBuilder()
                .setK(Math.min(k, examples.size()))
                .setReferences(examples.references(IntStream.range(0, examples.size()).toArray()))
                .addAllLabels(Booleans.asList(examples.labels())))
        .build();
  }
}
