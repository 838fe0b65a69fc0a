package org.methylstream.model.kernel;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.methylstream.encoding.Feature;
import org.methylstream.encoding.tile.Tile;
import org.methylstream.encoding.tile.TilePlan;
import org.methylstream.model.format.Form;
import org.methylstream.model.format.Neighbours;
import org.methylstream.model.format.SupportVectors;

/**
 * Support vectors, nearest neighbours, or one form of each on the same features. Support vectors
 * are training sites, as neighbours are, so the two together cost little more than the neighbours.
 */
final class DistanceScorer implements Scorer {
  private final Distances distances;
  private final int references;
  private final List<BiFunction<Integer, FloatKernels, Reading>> forms = new ArrayList<>();

  /** What one form makes of a tile's distances. */
  interface Reading extends Distances.Reader {
    double output(int site);
  }

  private DistanceScorer(References references, List<Feature> features, TilePlan.Builder columns) {
    this.references = references.count();
    distances = new Distances(features, references.levels(), references.count(), columns);
  }

  static Scorer of(SupportVectors vectors, List<Feature> features, TilePlan.Builder columns) {
    return new DistanceScorer(references(vectors), features, columns).and(vectors);
  }

  static Scorer of(Neighbours neighbours, List<Feature> features, TilePlan.Builder columns) {
    References references = references(neighbours);
    return new DistanceScorer(references, features, columns)
        .and(neighbours, IntStream.range(0, references.count()).toArray());
  }

  /** The support vectors keep their places, so that their sum is the same as without company. */
  static Scorer of(
      Form vectors, Form neighbours, List<Feature> features, TilePlan.Builder columns) {
    References first = references(vectors.getSupportVectors());
    References second = references(neighbours.getNeighbours());
    int[] places = first.place(second);
    return new DistanceScorer(first.with(second, places), features, columns)
        .and(vectors.getSupportVectors())
        .and(neighbours.getNeighbours(), places);
  }

  private DistanceScorer and(SupportVectors vectors) {
    forms.add(new GaussianSum(vectors)::reading);
    return this;
  }

  private DistanceScorer and(Neighbours neighbours, int[] places) {
    forms.add(new NeighbourVote(neighbours, places)::reading);
    return this;
  }

  private static References references(SupportVectors vectors) {
    return new References(vectors.getReferences(), vectors.getWeightsCount());
  }

  private static References references(Neighbours neighbours) {
    return new References(neighbours.getReferences(), neighbours.getLabelsCount());
  }

  @Override
  public void add(Tile tile, double[] sums) {
    FloatKernels kernels = FloatKernels.forDistances(tile.sites(), references);
    Reading[] readings =
        forms.stream().map(form -> form.apply(tile.sites(), kernels)).toArray(Reading[]::new);
    distances.forEach(
        tile,
        kernels,
        (site, first, block) -> {
          for (Reading reading : readings) {
            reading.read(site, first, block);
          }
        });
    for (int form = 0; form < readings.length; form++) {
      for (int site = 0; site < tile.sites(); site++) {
        sums[form * Tile.LANES + site] += readings[form].output(site);
      }
    }
  }
}
