package org.methylstream.learning;

import static java.util.Objects.requireNonNullElse;

import java.util.Locale;
import java.util.function.Predicate;
import org.methylstream.learning.data.Background;
import org.methylstream.learning.data.LabelledWindows;
import org.methylstream.learning.data.Overlap;
import org.methylstream.learning.data.SeenWindows;
import org.methylstream.learning.data.TrainingSet;
import org.methylstream.learning.data.UsableRows;
import org.methylstream.learning.metrics.Estimate;
import org.methylstream.model.Model;
import org.methylstream.model.ModelFile;
import org.methylstream.model.format.Measurement;
import org.methylstream.model.format.Provenance;
import org.methylstream.model.format.Stack;

/** Gathers what a model's card says. */
public final class CardWriter {
  private final Provenance.Builder card = Provenance.newBuilder();
  private final Trained trained;
  private final Model model;
  private final Workers workers;

  /** The whole stack: calibrated, and with its card. */
  public static Stack finish(
      Trained trained, String modification, CardSources sources, Workshop workshop) {
    Model model = ModelFile.of("", trained.stack(modification));
    Background background = sources.background();
    if (background != null) {
      workshop.log().accept("scoring " + background.name());
      model = ModelFile.of("", Calibration.against(background, model, workshop.workers()));
    }
    CardWriter writer = new CardWriter(trained, model, workshop);
    writer.card.setDescription(
        requireNonNullElse(sources.description(), trained.recipe().description()));
    writer.card.setBackground(
        background == null
            ? "the out-of-fold scores of the training negatives"
            : background.name());
    if (sources.test() != null) {
      writer.test(sources.test());
    }
    sources.transfers().forEach(writer::transfer);
    return model.stack().toBuilder().setProvenance(writer.card).build();
  }

  /** Starts with the training data and the cross-validated figures. */
  private CardWriter(Trained trained, Model model, Workshop workshop) {
    this.trained = trained;
    this.model = model;
    this.workers = workshop.workers();
    TrainingSet set = trained.set();
    card.setRecipe(trained.recipe().text())
        .setSeed(workshop.seed())
        .setTrainingData(set.name())
        .setTrainingDataSha256(set.data().hash())
        .addAllNotes(set.notes());
    String name = trained.recipe().folds() + "-fold cross-validation";
    add(name, Estimate.of(trained.crossValidated()));
    if (set.showsAdapter()) {
      card.addNotes(
          String.format(
              Locale.ROOT,
              "the Illumina adapter follows %.0f%% of positives and %.0f%% of negatives, so such sites are filtered",
              100 * set.adapterShare(true),
              100 * set.adapterShare(false)));
      add(
          name + ", " + Evaluation.UNFILTERED,
          Estimate.of(
              trained.crossValidated().select(set.data().where(i -> !set.data().hasAdapter(i)))));
    }
    card.addAllNotes(Calibration.warnings(model.stack()));
  }

  private void test(UsableRows rows) {
    rows.notes().forEach(note -> card.addNotes("test set: " + note));
    Evaluation.of(model, rows.windows(), workers)
        .subsets(new Overlap(trained.set().data().windows()), workers)
        .forEach(
            (subset, estimate) ->
                add(subset.equals(Evaluation.ALL) ? "test" : "test, " + subset, estimate));
  }

  /** Another assay's or species' windows, less those that the model was trained on. */
  private void transfer(String name, UsableRows rows) {
    LabelledWindows all = rows.windows();
    Predicate<byte[]> seen = SeenWindows.read(model);
    int[] unseen = all.where(i -> !seen.test(all.windows().get(i)));
    add(
        "transfer to " + name,
        Estimate.of(Evaluation.of(model, all, workers).scored().select(unseen)));
  }

  private void add(String set, Estimate estimate) {
    Measurement.Builder measurement = card.addMeasurementsBuilder().setSet(set).setN(estimate.n());
    measurement.addMetrics("positives").addValues(estimate.positives());
    estimate
        .byName()
        .forEach(
            (metric, value) -> {
              if (Double.isFinite(value)) {
                measurement.addMetrics(metric).addValues(Math.rint(value * 1e4) / 1e4);
              }
            });
  }
}
