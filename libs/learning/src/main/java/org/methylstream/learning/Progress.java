package org.methylstream.learning;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.function.Consumer;

/** Says how many fits are done and how long the rest will take, going by each member's own fits. */
final class Progress {
  private static final Duration EVERY = Duration.ofSeconds(5);

  private final List<String> left;
  private final int total;
  private final int threads;
  private final Consumer<String> log;
  private final Map<String, LongSummaryStatistics> byMember = new HashMap<>();
  private final LongSummaryStatistics all = new LongSummaryStatistics();
  private long lastLine = System.nanoTime();

  /** {@code members} has a name for each fit to come. */
  Progress(List<String> members, int threads, Consumer<String> log) {
    this.left = new ArrayList<>(members);
    this.total = members.size();
    this.threads = threads;
    this.log = log;
  }

  synchronized void finished(String member, Duration took) {
    left.remove(member);
    all.accept(took.toMillis());
    byMember.computeIfAbsent(member, _ -> new LongSummaryStatistics()).accept(took.toMillis());
    if (left.isEmpty()) {
      log.accept("fitted %d of %d".formatted(total, total));
    } else if (System.nanoTime() - lastLine > EVERY.toNanos()) {
      lastLine = System.nanoTime();
      double millis =
          left.stream().mapToDouble(name -> byMember.getOrDefault(name, all).getAverage()).sum();
      Duration rest = Duration.ofMillis((long) (millis / Math.min(threads, left.size())));
      log.accept(
          "fitted %d of %d, about %d min %d s left"
              .formatted(total - left.size(), total, rest.toMinutes(), rest.toSecondsPart()));
    }
  }
}
