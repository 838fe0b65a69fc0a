package org.methylstream.model;

import static org.methylstream.model.kernel.Shapes.require;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.methylstream.model.format.BaseModel;
import org.methylstream.model.format.Measurement;
import org.methylstream.model.format.Provenance;
import org.methylstream.model.format.Stack;

/**
 * What a model is, what it was trained on, and how well it did.
 *
 * @param bases the centre bases that it scores
 * @param background what its p-values are measured against
 * @param recipe the text of the recipe that made it
 */
public record Card(
    String name,
    String hash,
    String description,
    String modification,
    int window,
    String bases,
    boolean adapterFilter,
    List<String> baseModels,
    String metaModel,
    String trainingData,
    String trainingDataSha256,
    String background,
    List<String> notes,
    List<Figures> figures,
    long seed,
    String recipe) {

  /** The metrics, by name, on the {@code n} windows of one set. */
  public record Figures(String set, int n, Map<String, Double> metrics) {}

  static Card of(String name, String hash, Stack stack) {
    Provenance from = stack.getProvenance();
    return new Card(
        name,
        hash,
        from.getDescription(),
        stack.getModification(),
        stack.getWindow(),
        stack.getBases(),
        stack.getAdapterFilter(),
        stack.getBaseModelsList().stream().map(BaseModel::getName).toList(),
        stack.getMetaModel().getName(),
        from.getTrainingData(),
        from.getTrainingDataSha256(),
        from.getBackground(),
        List.copyOf(from.getNotesList()),
        from.getMeasurementsList().stream().map(Card::figures).toList(),
        from.getSeed(),
        from.getRecipe());
  }

  private static Figures figures(Measurement measurement) {
    require(measurement.getMetricsCount() == measurement.getValuesCount(), "the card's figures");
    Map<String, Double> metrics = new LinkedHashMap<>();
    for (int i = 0; i < measurement.getMetricsCount(); i++) {
      metrics.put(measurement.getMetrics(i), measurement.getValues(i));
    }
    return new Figures(measurement.getSet(), measurement.getN(), metrics);
  }
}
