package org.methylstream.learning.experiment;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What {@code train} can measure beside the stack. */
public enum Experiment {
  BASE_MODELS(Study::baseModels),
  TOP_K(Study::topK),
  META_MODELS(Study::metaModels),
  PER_BASE(Study::perBase),
  CONCATENATED(Study::concatenated),
  SIGNIFICANCE(Study::significance);

  @SuppressWarnings("ImmutableEnumChecker") // A method reference holds no state.
  private final Function<Study, List<Map<String, @Nullable Object>>> rows;

  Experiment(Function<Study, List<Map<String, @Nullable Object>>> rows) {
    this.rows = rows;
  }

  public Table run(Study study) {
    return new Table(toString(), rows.apply(study));
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
