package org.methylstream.encoding.tile;

import java.util.concurrent.atomic.AtomicLong;

/** Decides between the vector kernels and their scalar twins, which give the same results. */
public final class Vectors {
  private static final boolean PRESENT =
      ModuleLayer.boot().findModule("jdk.incubator.vector").isPresent();

  /** Below this, most of a vector's lanes would be idle. */
  private static final int FEWEST_SITES = 16;

  /**
   * Until it is compiled the Vector API is far slower than the twins. So a process takes it up only
   * once its kernels have been asked for this much work, and a short run never does.
   */
  private static final int WORTH_COMPILING = 32_000;

  private static final AtomicLong WORK = new AtomicLong();

  private Vectors() {}

  public static boolean suit(int sites) {
    return suit(sites, 1);
  }

  /** For a kernel that costs so many times what a small base model does. */
  public static boolean suit(int sites, int cost) {
    return PRESENT
        && sites >= FEWEST_SITES
        && WORK.addAndGet((long) sites * cost) > WORTH_COMPILING;
  }
}
