package org.methylstream.reports.model;

import static java.util.stream.Collectors.joining;
import static org.methylstream.reports.Prose.format;

import java.util.Arrays;
import java.util.List;
import org.methylstream.encoding.FittedEncoding;
import org.methylstream.encoding.tile.FeatureMatrix;
import org.methylstream.encoding.tile.Inputs;
import org.methylstream.learning.data.LabelledWindows;
import org.methylstream.model.Model;
import org.methylstream.model.kernel.LogOdds;
import org.methylstream.reports.Chart;
import org.methylstream.reports.Section;
import org.methylstream.reports.Sheet;
import smile.manifold.TSNE;
import smile.math.MathEx;

/** t-SNE maps of the same windows, as raw features and as the base models' scores. */
final class Embeddings {
  /** The time grows with its square. */
  private static final int WINDOWS = 700;

  private static final int FEWEST_WINDOWS = 20;
  private static final int PERPLEXITY = 30;
  private static final int ROUNDS = 500;

  private Embeddings() {}

  static void add(Section section, Model model, int best, Scoring scoring) {
    int[] sample = scoring.sample(WINDOWS, 3);
    if (sample.length < FEWEST_WINDOWS) {
      section.text("There are too few windows for t-SNE.");
      return;
    }
    LabelledWindows data = scoring.data().select(sample);
    List<FittedEncoding> encodings = model.encodings(model.stack().getBaseModels(best));
    if (encodings.isEmpty()) {
      encodings = List.of(new FittedEncoding("binary", model.card().window(), new double[0]));
    }
    double[][] features =
        new FeatureMatrix(
                FittedEncoding.concatenate(encodings), Inputs.encode(data.windows(), encodings))
            .rows();
    double[][] scores = new double[sample.length][scoring.members().size()];
    for (int i = 0; i < sample.length; i++) {
      int window = sample[i];
      Arrays.setAll(
          scores[i],
          member -> (double) scoring.members().get(member).logOdds()[window] / LogOdds.UNIT);
    }
    String windows = format("%d windows (%s)", sample.length, scoring.set());
    draw(
        section,
        "tsne-features",
        "t-SNE of raw features",
        format(
            "%s, by the %,d features of the best base model's input (%s), each standardised.",
            windows,
            features[0].length,
            encodings.stream().map(FittedEncoding::name).collect(joining(", "))),
        features,
        data.labels());
    draw(
        section,
        "tsne-scores",
        "t-SNE of stacked scores",
        format(
            "The same windows, by the standardised log-odds of the %d base models.",
            scores[0].length),
        scores,
        data.labels());
  }

  private static void draw(
      Section section,
      String name,
      String title,
      String caption,
      double[][] rows,
      boolean[] labels) {
    MathEx.setSeed(1);
    int perplexity = Math.min(PERPLEXITY, (rows.length - 1) / 3);
    double[][] points =
        TSNE.fit(squaredDistances(rows), new TSNE.Options(2, perplexity, 100, 12, ROUNDS))
            .coordinates();
    Sheet sheet = new Sheet("class", "x", "y");
    for (int i = 0; i < points.length; i++) {
      sheet.add(Scoring.label(labels[i]), points[i][0], points[i][1]);
    }
    section.figure(
        name,
        title,
        caption + " Perplexity " + perplexity + ".",
        sheet,
        Chart.points("x", "y").series("class").titles("t-SNE 1", "t-SNE 2"));
  }

  /** Smile takes any square matrix for distances, so it is always given them. */
  private static double[][] squaredDistances(double[][] rows) {
    double[] deviations = MathEx.colStdevs(rows);
    for (double[] row : rows) {
      Arrays.setAll(
          row, i -> deviations[i] > 1e-9 ? row[i] / deviations[i] / Math.sqrt(row.length) : 0);
    }
    double[][] distances = new double[rows.length][rows.length];
    for (int i = 0; i < rows.length; i++) {
      for (int j = 0; j < i; j++) {
        distances[i][j] = MathEx.squaredDistance(rows[i], rows[j]);
        distances[j][i] = distances[i][j];
      }
    }
    return distances;
  }
}
