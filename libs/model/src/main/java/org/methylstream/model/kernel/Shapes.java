package org.methylstream.model.kernel;

import java.util.List;

/** Checks that the parts of a model fit one another before a kernel relies on it. */
public final class Shapes {
  private Shapes() {}

  public static void require(boolean fits, String part) {
    if (!fits) {
      throw new IllegalArgumentException(part + " do not fit the rest of the model");
    }
  }

  static float[] floats(List<Float> list) {
    float[] floats = new float[list.size()];
    for (int i = 0; i < floats.length; i++) {
      floats[i] = list.get(i);
    }
    return floats;
  }
}
