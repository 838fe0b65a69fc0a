package org.methylstream.sequence;

/** What a site that passes the filters must reach to be called. */
public sealed interface CutOff {
  CutOff DEFAULT = new MaxP(0.01);

  boolean admits(double score, double pValue);

  /** A p-value of at most {@code limit}. */
  record MaxP(double limit) implements CutOff {
    public MaxP {
      requireShare("the largest p-value", limit);
    }

    @Override
    public boolean admits(double score, double pValue) {
      return pValue <= limit;
    }
  }

  /** A score of at least {@code limit}. */
  record MinScore(double limit) implements CutOff {
    public MinScore {
      requireShare("the smallest score", limit);
    }

    @Override
    public boolean admits(double score, double pValue) {
      return score >= limit;
    }
  }

  private static void requireShare(String name, double limit) {
    if (!(limit >= 0 && limit <= 1)) {
      throw new InputException(name + " must be between 0 and 1, not " + limit);
    }
  }
}
