package org.methylstream.learning.learner;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import ml.dmlc.xgboost4j.java.Booster;
import ml.dmlc.xgboost4j.java.DMatrix;
import ml.dmlc.xgboost4j.java.XGBoost;
import ml.dmlc.xgboost4j.java.XGBoostError;
import org.methylstream.model.format.Form;

/** One fit by XGBoost, on one thread. It holds native memory until it is closed. */
record XgBooster(Booster booster) implements AutoCloseable {
  private static final ObjectMapper JSON = new ObjectMapper();

  static XgBooster train(Examples examples, Map<String, Object> own, int rounds, long seed) {
    Map<String, Object> parameters = new TreeMap<>(own);
    parameters.putAll(
        Map.of("nthread", 1, "verbosity", 0, "seed", seed & Integer.MAX_VALUE, "base_score", 0.5));
    try {
      DMatrix matrix =
          new DMatrix(examples.rankRows(), examples.size(), examples.width(), Float.NaN);
      try {
        matrix.setLabel(examples.floatLabels());
        return new XgBooster(XGBoost.train(matrix, parameters, rounds, Map.of(), null, null));
      } finally {
        matrix.dispose();
      }
    } catch (LinkageError e) {
      throw new MissingLibraryException("XGBoost", "xgboost and random-forest", e);
    } catch (XGBoostError e) {
      throw new IllegalStateException(e);
    }
  }

  /** The trees, whose sum is the output less the base score's. */
  Form.Builder export() {
    try {
      List<FittedTree> trees = new ArrayList<>();
      for (String tree : booster.getModelDump("", false, "json")) {
        trees.add(FittedTree.of(branch(JSON.readTree(tree))));
      }
      return FittedTree.sum(trees, 1);
    } catch (XGBoostError | JsonProcessingException e) {
      throw new IllegalStateException(e);
    }
  }

  /** The first child takes the values below the condition. */
  private static Branch branch(JsonNode node) {
    if (node.has("leaf")) {
      return new Branch.Leaf(node.get("leaf").asDouble());
    }
    return new Branch.Split(
        Integer.parseInt(node.get("split").asText().substring(1)),
        (int) Math.ceil(node.get("split_condition").asDouble()) - 1,
        branch(node.get("children").get(0)),
        branch(node.get("children").get(1)));
  }

  @Override
  public void close() {
    booster.dispose();
  }
}
