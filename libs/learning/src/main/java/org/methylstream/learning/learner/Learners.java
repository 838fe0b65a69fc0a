package org.methylstream.learning.learner;

import static org.methylstream.sequence.InputException.quote;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.methylstream.model.Spelling;
import org.methylstream.model.format.Scale;
import org.methylstream.sequence.InputException;

/** The catalogue of learners. */
public final class Learners {
  private static final Map<String, Function<Settings, Learner>> BY_NAME = new LinkedHashMap<>();

  static {
    BY_NAME.put("logistic", Logistic::new);
    BY_NAME.put("naive-bayes", _ -> new NaiveBayes());
    BY_NAME.put("knn", NearestNeighbours::new);
    BY_NAME.put("svm", SupportVectorMachine::new);
    BY_NAME.put("decision-tree", SingleTree::new);
    BY_NAME.put("random-forest", RandomForest::new);
    BY_NAME.put("extra-trees", ExtraTrees::new);
    BY_NAME.put("adaboost", AdaptiveBoosting::new);
    BY_NAME.put("gradient-boosting", GradientBoosting::new);
    BY_NAME.put("xgboost", XgBoost::new);
    BY_NAME.put("lightgbm", LightGbm::new);
    BY_NAME.put("oblivious-trees", ObliviousTrees::new);
    BY_NAME.put("smoothed-naive-bayes", SmoothedNaiveBayes::new);
    BY_NAME.put("small-svm", SmallSvm::new);
    BY_NAME.put("cart-forest", CartForest::new);
    BY_NAME.put("cart-boosting", CartBoosting::new);
    BY_NAME.put("mlp", Perceptron::new);
    BY_NAME.put("cnn", Convolution::new);
    BY_NAME.put("kmer-logistic", KmerLogistic::new);
    BY_NAME.put("soft-vote", _ -> new Vote(Scale.SCALE_PROBABILITY));
    BY_NAME.put("hard-vote", _ -> new Vote(Scale.SCALE_VOTE));
  }

  private Learners() {}

  public static List<String> names() {
    return List.copyOf(BY_NAME.keySet());
  }

  public static Learner of(String name, Map<String, Double> given) {
    Function<Settings, Learner> maker = BY_NAME.get(name);
    if (maker == null) {
      throw new InputException("there is no learner " + quote(name) + Spelling.hint(name, names()));
    }
    Settings settings = new Settings(name, given);
    Learner learner = maker.apply(settings);
    settings.refuseUnknown();
    return learner;
  }
}
