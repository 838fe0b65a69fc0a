package org.methylstream.learning.learner;

import static org.methylstream.sequence.InputException.quote;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.methylstream.model.Spelling;
import org.methylstream.sequence.InputException;

/** The numbers that a recipe gives one learner. The learner says which it takes by asking. */
final class Settings {
  private final String learner;
  private final Map<String, Double> given;
  private final List<String> known = new ArrayList<>();

  Settings(String learner, Map<String, Double> given) {
    this.learner = learner;
    this.given = given;
  }

  double number(String name, double usual, double least, double most) {
    known.add(name);
    double value = given.getOrDefault(name, usual);
    if (!(value >= least && value <= most)) {
      throw new InputException(
          "%s takes %s from %s to %s, not %s"
              .formatted(learner, name, plain(least), plain(most), plain(value)));
    }
    return value;
  }

  int whole(String name, int usual, int least, int most) {
    double value = number(name, usual, least, most);
    if (value != Math.rint(value)) {
      throw new InputException(
          "%s takes a whole number for %s, not %s".formatted(learner, name, value));
    }
    return (int) value;
  }

  int trees(int usual) {
    return whole("trees", usual, 1, 50_000);
  }

  int depth(int usual) {
    return whole("depth", usual, 1, 64);
  }

  int leaves(int usual) {
    return whole("leaves", usual, 2, 8192);
  }

  int leafSize(int usual) {
    return whole("leaf-size", usual, 1, 100_000);
  }

  double rate(double usual) {
    return number("rate", usual, 1e-6, 1);
  }

  double l2(double usual) {
    return number("l2", usual, 1e-6, 1e6);
  }

  double share(String name, double usual) {
    return number(name, usual, 0.001, 1);
  }

  void refuseUnknown() {
    for (String name : given.keySet()) {
      if (!known.contains(name)) {
        throw new InputException(
            learner + " has no setting " + quote(name) + Spelling.hint(name, known));
      }
    }
  }

  private static String plain(double value) {
    return Double.isFinite(value)
        ? BigDecimal.valueOf(value).stripTrailingZeros().toPlainString()
        : Double.toString(value);
  }
}
