package org.methylstream.sequence;

import static java.util.Comparator.comparingLong;

import java.util.ArrayList;
import java.util.List;

/** What a chunk gives. Both lists are in input order. */
public record Answer(List<Row> rows, List<Unscored> unscored, Tally tally) {

  /** Joins several models' answers to one chunk. A site's rows keep the order of the models. */
  public static Answer merge(List<Answer> answers) {
    if (answers.size() == 1) {
      return answers.getFirst();
    }
    List<Row> rows = new ArrayList<>();
    List<Unscored> unscored = new ArrayList<>();
    Tally tally = Tally.NONE;
    for (Answer answer : answers) {
      rows.addAll(answer.rows);
      unscored.addAll(answer.unscored);
      tally = tally.plus(answer.tally);
    }
    rows.sort(comparingLong(Row::record).thenComparingLong(Row::position));
    unscored.sort(comparingLong(Unscored::record).thenComparingLong(Unscored::position));
    return new Answer(rows, unscored, tally);
  }
}
