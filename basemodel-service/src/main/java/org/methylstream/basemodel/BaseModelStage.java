package org.methylstream.basemodel;

import jakarta.inject.Singleton;
import org.methylstream.messages.Lane;
import org.methylstream.messages.Topics;
import org.methylstream.messages.WorkFormat;
import org.methylstream.messages.wire.Step;
import org.methylstream.messages.wire.Work;
import org.methylstream.model.Model;
import org.methylstream.model.Scores;
import org.methylstream.service.Stage;

/** Scores a chunk under all of a model's base models, so that no later stage has to join. */
@Singleton
final class BaseModelStage implements Stage {
  private final Topics topics;

  BaseModelStage(Topics topics) {
    this.topics = topics;
  }

  @Override
  public String name() {
    return "basemodel";
  }

  @Override
  public Step step() {
    return Step.FEATURES;
  }

  @Override
  public Result apply(Work work, Model model, Lane lane) {
    Scores scores = model.score(WorkFormat.features(work));
    return new Result(
        topics.record(WorkFormat.scored(work, scores), lane), scores.sites().scored());
  }
}
