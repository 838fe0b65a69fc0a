package org.methylstream.encoding.tile;

/** Decides between the vector kernels and their scalar twins, which give the same results. */
public final class Vectors {
  private static final boolean PRESENT =
      ModuleLayer.boot().findModule("jdk.incubator.vector").isPresent();

  /** Below this, loading and interpreting the Vector API costs more than it saves. */
  private static final int FEWEST_SITES = 16;

  private Vectors() {}

  public static boolean suit(int sites) {
    return PRESENT && sites >= FEWEST_SITES;
  }
}
