package org.methylstream.learning.learner;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.microsoft.ml.lightgbm.SWIGTYPE_p_double;
import com.microsoft.ml.lightgbm.SWIGTYPE_p_float;
import com.microsoft.ml.lightgbm.SWIGTYPE_p_int;
import com.microsoft.ml.lightgbm.SWIGTYPE_p_long_long;
import com.microsoft.ml.lightgbm.SWIGTYPE_p_p_void;
import com.microsoft.ml.lightgbm.SWIGTYPE_p_void;
import com.microsoft.ml.lightgbm.lightgbmlib;
import com.microsoft.ml.lightgbm.lightgbmlibConstants;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** One fit by LightGBM, on one thread. It holds native memory until it is closed. */
final class LightGbmBooster implements AutoCloseable {
  private static final ObjectMapper JSON = new ObjectMapper();

  private final Deque<Runnable> releases = new ArrayDeque<>();
  private final String parameters;
  private final SWIGTYPE_p_void training;
  final SWIGTYPE_p_void booster;
  private int rounds;

  LightGbmBooster(Examples examples, String own, long seed) {
    LightGbmLibrary.load();
    parameters =
        own
            + " num_threads=1 verbosity=-1 deterministic=true force_col_wise=true max_bin=256"
            + " min_data_in_bin=1 feature_pre_filter=false seed="
            + (seed & 0xFFFFFF);
    training = dataset(examples, null);
    SWIGTYPE_p_void made = handle(out -> lightgbmlib.LGBM_BoosterCreate(training, parameters, out));
    releases.push(() -> lightgbmlib.LGBM_BoosterFree(made));
    booster = made;
  }

  void grow(int trees) {
    SWIGTYPE_p_int finished = lightgbmlib.new_intp();
    releases.push(() -> lightgbmlib.delete_intp(finished));
    for (rounds = 0; rounds < trees; rounds++) {
      check(lightgbmlib.LGBM_BoosterUpdateOneIter(booster, finished));
    }
  }

  /** Stops once the metric on {@code held} has not risen for {@code patience} trees. */
  void grow(int trees, Examples held, int patience) {
    check(lightgbmlib.LGBM_BoosterAddValidData(booster, dataset(held, training)));
    SWIGTYPE_p_int ignored = lightgbmlib.new_intp();
    SWIGTYPE_p_double metric = lightgbmlib.new_doubleArray(1);
    releases.push(() -> lightgbmlib.delete_intp(ignored));
    releases.push(() -> lightgbmlib.delete_doubleArray(metric));
    double best = Double.NEGATIVE_INFINITY;
    for (int tree = 1; tree <= Math.min(trees, rounds + patience); tree++) {
      check(lightgbmlib.LGBM_BoosterUpdateOneIter(booster, ignored));
      check(lightgbmlib.LGBM_BoosterGetEval(booster, 1, ignored, metric));
      if (lightgbmlib.doubleArray_getitem(metric, 0) > best) {
        best = lightgbmlib.doubleArray_getitem(metric, 0);
        rounds = tree;
      }
    }
  }

  /** How many trees count. */
  int rounds() {
    return rounds;
  }

  List<FittedTree> export() {
    SWIGTYPE_p_long_long length = lightgbmlib.new_int64_tp();
    releases.push(() -> lightgbmlib.delete_int64_tp(length));
    try {
      return JSON.readTree(
              lightgbmlib.LGBM_BoosterDumpModelSWIG(booster, 0, rounds, 0, 1 << 23, length))
          .get("tree_info")
          .valueStream()
          .map(tree -> FittedTree.of(branch(tree.get("tree_structure"))))
          .toList();
    } catch (JsonProcessingException e) {
      throw new IllegalStateException(e);
    }
  }

  private static Branch branch(JsonNode node) {
    if (node.has("leaf_value")) {
      return new Branch.Leaf(node.get("leaf_value").asDouble());
    }
    return new Branch.Split(
        node.get("split_feature").asInt(),
        (int) node.get("threshold").asDouble(),
        branch(node.get("left_child")),
        branch(node.get("right_child")));
  }

  private SWIGTYPE_p_void dataset(Examples examples, @Nullable SWIGTYPE_p_void binsOf) {
    SWIGTYPE_p_void rows = floats(examples.rankRows());
    int type = lightgbmlibConstants.C_API_DTYPE_FLOAT32;
    SWIGTYPE_p_void dataset =
        handle(
            out ->
                lightgbmlib.LGBM_DatasetCreateFromMat(
                    rows, type, examples.size(), examples.width(), 1, parameters, binsOf, out));
    releases.push(() -> lightgbmlib.LGBM_DatasetFree(dataset));
    check(
        lightgbmlib.LGBM_DatasetSetField(
            dataset, "label", floats(examples.floatLabels()), examples.size(), type));
    return dataset;
  }

  SWIGTYPE_p_void floats(float[] values) {
    SWIGTYPE_p_float array = lightgbmlib.new_floatArray(values.length);
    releases.push(() -> lightgbmlib.delete_floatArray(array));
    for (int i = 0; i < values.length; i++) {
      lightgbmlib.floatArray_setitem(array, i, values[i]);
    }
    return lightgbmlib.float_to_voidp_ptr(array);
  }

  private static SWIGTYPE_p_void handle(ToIntFunction<SWIGTYPE_p_p_void> maker) {
    SWIGTYPE_p_p_void out = lightgbmlib.new_voidpp();
    try {
      check(maker.applyAsInt(out));
      return lightgbmlib.voidpp_value(out);
    } finally {
      lightgbmlib.delete_voidpp(out);
    }
  }

  private static void check(int status) {
    if (status != 0) {
      throw new IllegalStateException("LightGBM failed: " + lightgbmlib.LGBM_GetLastError());
    }
  }

  @Override
  public void close() {
    releases.forEach(Runnable::run);
  }
}
