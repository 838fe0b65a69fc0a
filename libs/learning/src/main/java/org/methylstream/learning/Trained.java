package org.methylstream.learning;

import com.google.common.primitives.Doubles;
import org.methylstream.learning.data.LabelledWindows;
import org.methylstream.learning.data.SeenWindows;
import org.methylstream.learning.data.TrainingSet;
import org.methylstream.learning.metrics.Scored;
import org.methylstream.learning.recipe.Recipe;
import org.methylstream.model.format.EncodingState;
import org.methylstream.model.format.Stack;

/** A recipe's base models, with the meta-model's cross-validated scores. */
public record Trained(
    Recipe recipe, TrainingSet set, BaseModels members, Stacking stacking, Scored crossValidated) {
  public static Trained of(Recipe recipe, TrainingSet set, Workshop workshop) {
    return of(
        recipe,
        set,
        new BaseFits(set.data(), recipe.members(), recipe.folds(), workshop).finish(),
        workshop);
  }

  /** The same from base models that are already fitted. */
  public static Trained of(Recipe recipe, TrainingSet set, BaseModels members, Workshop workshop) {
    Stacking stacking =
        new Stacking(
            recipe.meta(),
            members.names(),
            members.outOfFold(),
            set.data().labels(),
            workshop.seed());
    return new Trained(
        recipe, set, members, stacking, stacking.crossValidate(recipe.folds(), workshop.workers()));
  }

  /** The stack, with its out-of-fold negatives as the background, and no provenance yet. */
  Stack stack(String modification) {
    LabelledWindows data = set.data();
    boolean filtered = set.showsAdapter();
    int[] negatives = data.where(i -> !data.labels()[i] && !(filtered && data.hasAdapter(i)));
    return Stack.newBuilder()
        .setModification(modification)
        .setWindow(data.windows().length())
        .setBases(set.bases())
        .setAdapterFilter(filtered)
        .addAllEncodings(
            members.encodings().stream()
                .map(
                    encoding ->
                        EncodingState.newBuilder()
                            .setName(encoding.name())
                            .addAllState(Doubles.asList(encoding.state()))
                            .build())
                .toList())
        .addAllBaseModels(members.models())
        .setMetaModel(stacking.metaModel())
        .addAllBackgrounds(
            Calibration.histograms(
                data.windows().select(negatives), crossValidated.select(negatives).logOdds()))
        .setSeenWindows(SeenWindows.write(data.windows()))
        .build();
  }
}
