package org.methylstream.explain.shap;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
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
  private final List<Player> players = new ArrayList<>();
  private final double[] weights;
  private final double[] means;

  KmerShap(Form form, Windows background) {
    this.form = form;
    sums = form.getKmerSums();
    weights =
        Stream.concat(sums.getCountedList().stream(), sums.getPlacedList().stream())
            .mapToDouble(weight -> weight * sums.getUnit())
            .toArray();
    int window = background.length();
    name(sums.getLongestCounted(), _ -> " count");
    for (int position = 0; position < window; position++) {
      int end = position + 1;
      name(sums.getLongestPlaced(), k -> " at " + Player.stretch(end - k, k, window));
    }
    means = new double[weights.length];
    for (int site = 0; site < background.size(); site++) {
      count(background.get(site), 1.0 / background.size(), means);
    }
  }

  private void name(int longest, IntFunction<String> ending) {
    for (int k = 1; k <= longest; k++) {
      for (int kmer = 0; kmer < 1 << (2 * k); kmer++) {
        players.add(new Player(Bases.spell(kmer, k) + ending.apply(k), 0));
      }
    }
  }

  private void count(byte[] window, double each, double[] counts) {
    int last = 0;
    for (int position = 0; position < window.length; position++) {
      last = (last << 2) | window[position];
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

  @Override
  public List<Player> players() {
    return players;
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
