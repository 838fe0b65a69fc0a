package org.methylstream.genes.check;

import java.util.Arrays;

/** Personalised PageRank: where a walk that keeps restarting at some nodes spends its time. */
final class PageRank {
  private static final double DAMPING = 0.85;

  /** The error shrinks by the damping at each step, so after these it is below 1e-14. */
  private static final int STEPS = 200;

  private PageRank() {}

  static double[] from(int[] starts, Graph graph) {
    double[] restarts = new double[graph.size()];
    for (int node : starts) {
      restarts[node] = 1.0 / starts.length;
    }
    double[] ranks = restarts.clone();
    double[] flows = new double[ranks.length];
    for (int step = 0; step < STEPS; step++) {
      Arrays.setAll(flows, node -> ranks[node] / graph.strength(node));
      Arrays.setAll(
          ranks, node -> DAMPING * inflow(graph, node, flows) + (1 - DAMPING) * restarts[node]);
    }
    return ranks;
  }

  private static double inflow(Graph graph, int node, double[] flows) {
    double sum = 0;
    for (int edge = graph.from(node); edge < graph.to(node); edge++) {
      sum += flows[graph.neighbour(edge)] * graph.weight(edge);
    }
    return sum;
  }
}
