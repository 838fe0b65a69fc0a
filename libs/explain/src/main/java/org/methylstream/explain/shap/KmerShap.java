package org.methylstream.explain.shap;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.methylstream.encoding.Windows;
import org.methylstream.encoding.tile.Inputs;
import org.methylstream.model.format.Form;
import org.methylstream.model.format.KmerSums;
import org.methylstream.model.kernel.KmerScorer;
import org.methylstream.sequence.Bases;

/** K-mer sums are linear in their counts: first those counted anywhere, then those placed. */
final class KmerShap implements Shap {
  private final Form form;
  private final KmerSums sums;
  private final int window;
  private final double[] weights;
  private final double[] means;

  KmerShap(Form form, Windows background) {
    this.form = form;
    sums = form.getKmerSums();
    window = background.length();
    int counted = sums.getCountedCount();
    weights = new double[counted + sums.getPlacedCount()];
    Arrays.setAll(
        weights,
        i -> sums.getUnit() * (i < counted ? sums.getCounted(i) : sums.getPlaced(i - counted)));
    means = new double[weights.length];
    for (int site = 0; site < background.size(); site++) {
      count(background.get(site), 1.0 / background.size(), means);
    }
  }

  private Player player(int index) {
    int placed = index - sums.getCountedCount();
    int perPosition = KmerScorer.upTo(sums.getLongestPlaced());
    int own = placed < 0 ? index : placed % perPosition;
    int k = 1;
    while (KmerScorer.upTo(k) <= own) {
      k++;
    }
    String letters = Bases.spell(own - KmerScorer.upTo(k - 1), k);
    return new Player(
        placed < 0
            ? letters + " count"
            : letters + " at " + Player.stretch(placed / perPosition + 1 - k, k, window),
        0);
  }

  private void count(byte[] bases, double each, double[] counts) {
    int last = 0;
    for (int position = 0; position < window; position++) {
      last = (last << 2) | bases[position];
      int placed = sums.getCountedCount() + position * KmerScorer.upTo(sums.getLongestPlaced());
      for (int k = 1; k <= Math.min(position + 1, Windows.LONGEST_KMER); k++) {
        int index = KmerScorer.upTo(k - 1) + (last & ((1 << (2 * k)) - 1));
        if (k <= sums.getLongestCounted()) {
          counts[index] += each;
        }
        if (k <= sums.getLongestPlaced()) {
          counts[placed + index] += each;
        }
      }
    }
  }

  @Override
  public String method() {
    return "exact, linear";
  }

  /** There may be 87,000, so only those that are asked for are named. */
  @Override
  public List<Player> players() {
    return new AbstractList<>() {
      @Override
      public Player get(int index) {
        return player(index);
      }

      @Override
      public int size() {
        return weights.length;
      }
    };
  }

  @Override
  public double baseline() {
    return form.getBias()
        + IntStream.range(0, means.length).mapToDouble(i -> weights[i] * means[i]).sum();
  }

  @Override
  public List<Attribution> explain(Inputs sites) {
    List<Attribution> all = new ArrayList<>();
    for (int site = 0; site < sites.size(); site++) {
      double[] counts = new double[weights.length];
      count(sites.windows().get(site), 1, counts);
      double[] shap = new double[weights.length];
      Arrays.setAll(shap, i -> weights[i] * (counts[i] - means[i]));
      all.add(new Attribution(counts, shap));
    }
    return all;
  }
}
