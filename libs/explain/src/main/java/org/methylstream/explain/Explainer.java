package org.methylstream.explain;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.methylstream.encoding.Windows;
import org.methylstream.explain.shap.Attribution;
import org.methylstream.explain.shap.Player;
import org.methylstream.model.Card;
import org.methylstream.model.Model;
import org.methylstream.model.Score;
import org.methylstream.sequence.Bases;
import org.methylstream.sequence.Row;

/** Explains one model's sites, against random sequence. It is safe to share between threads. */
public final class Explainer {
  private static final int BACKGROUND = 128;
  private static final int LEADING_MODELS = 3;
  private static final int LEADING_FEATURES = 10;

  private final Model model;
  private final StackShap shap;

  public Explainer(Model model) {
    this.model = model;
    this.shap = new StackShap(model, randomWindows(model.card()));
  }

  /** Every four in a row hold all four bases at each position, so that a few are balanced too. */
  private static Windows randomWindows(Card card) {
    Random random = new Random(0);
    byte[][] windows = new byte[BACKGROUND][card.window()];
    List<Integer> order = Arrays.asList(0, 1, 2, 3);
    byte[] centres = Bases.codes(card.bases());
    for (int first = 0; first < BACKGROUND; first += order.size()) {
      for (int position = 0; position < card.window(); position++) {
        Collections.shuffle(order, random);
        for (int i = 0; i < order.size(); i++) {
          windows[first + i][position] =
              position == card.window() / 2
                  ? centres[(first + i) % centres.length]
                  : order.get(i).byteValue();
        }
      }
    }
    return Windows.of(card.window(), List.of(windows));
  }

  /** The row must be this model's, and carry its window. */
  public Explanation explain(Row row) {
    String letters = requireNonNull(row.window());
    byte[] bases = Bases.codes(letters);
    Windows window = Windows.of(bases.length, List.of(bases));
    short[] logOdds = model.baseLogOdds(window);
    double[] scores = new double[logOdds.length];
    Arrays.setAll(scores, i -> Score.share(Score.of(logOdds[i])));
    double[] shares = shap.metaModel().explain(window).getFirst().shap();
    return new Explanation(
        row.sequence(),
        row.position(),
        String.valueOf(row.base()),
        row.modification(),
        row.score(),
        row.pValue(),
        row.call() ? "yes" : "no",
        row.filter().label(),
        row.model(),
        letters,
        breakDown(shap.metaModel(), new Attribution(scores, shares), shares.length),
        Arrays.stream(Attribution.leading(shares, LEADING_MODELS))
            .mapToObj(shap::baseModel)
            .map(part -> breakDown(part, part.explain(window).getFirst(), LEADING_FEATURES))
            .toList(),
        BaseChanges.of(model, bases));
  }

  private static Explanation.Breakdown breakDown(StackShap.Part part, Attribution site, int most) {
    List<Explanation.Share> shares = new ArrayList<>();
    double[] rest = site.shap().clone();
    for (int i : Attribution.leading(site.shap(), most)) {
      Player player = part.shap().players().get(i);
      double value = site.values()[i];
      shares.add(
          new Explanation.Share(
              player.nameWith(value),
              player.bases() > 0 ? null : rounded(value),
              rounded(rest[i])));
      rest[i] = 0;
    }
    double baseline = part.shap().baseline();
    return new Explanation.Breakdown(
        part.name(),
        part.shap().method(),
        part.scale(),
        rounded(baseline),
        rounded(baseline + Arrays.stream(site.shap()).sum()),
        shares,
        rounded(Arrays.stream(rest).sum()));
  }

  private static double rounded(double value) {
    return Math.round(value * 1e6) / 1e6;
  }
}
