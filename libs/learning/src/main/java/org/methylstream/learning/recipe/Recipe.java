package org.methylstream.learning.recipe;

import static org.methylstream.sequence.InputException.quote;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.methylstream.encoding.Windows;
import org.methylstream.model.Model;
import org.methylstream.sequence.InputException;

/**
 * What to train.
 *
 * @param text the file's content, for the model's card
 * @param window null to take it from the data
 * @param bases the centre bases that are sites; null to take them from the data
 */
public record Recipe(
    String text,
    String description,
    @Nullable Integer window,
    @Nullable String bases,
    int folds,
    List<Member> members,
    Meta meta) {
  private static final int MOST_FOLDS = 20;

  public Recipe {
    if (window != null) {
      Windows.checkLength(window);
    }
    if (bases != null) {
      bases = centres(bases);
    }
    if (folds < 2 || folds > MOST_FOLDS) {
      throw new InputException("folds must be from 2 to %d, not %d".formatted(MOST_FOLDS, folds));
    }
    if (members.isEmpty() || members.size() > Model.MOST_BASE_MODELS) {
      throw new InputException(
          "a recipe needs from 1 to %d base models, not %d; give encodings and learners, or members"
              .formatted(Model.MOST_BASE_MODELS, members.size()));
    }
    Set<String> names = new HashSet<>();
    for (Member member : members) {
      if (!names.add(member.name())) {
        throw new InputException(
            "two base models are called " + quote(member.name()) + "; give one another name");
      }
    }
  }

  /** The recipe with whichever of these are given in place of its own. */
  public Recipe with(
      @Nullable Integer otherWindow, @Nullable String otherBases, @Nullable Integer otherFolds) {
    return new Recipe(
        text,
        description,
        otherWindow == null ? window : otherWindow,
        otherBases == null ? bases : otherBases,
        otherFolds == null ? folds : otherFolds,
        members,
        meta);
  }

  /** Every encoding that a member uses, once. */
  public List<String> encodings() {
    return Member.encodingsOf(members);
  }

  private static String centres(String typed) {
    String letters = typed.toUpperCase(Locale.ROOT).replace('T', 'U').replaceAll("[ ,]", "");
    if (!letters.matches("[ACGU]+")) {
      throw new InputException("bases takes letters out of ACGU, not " + quote(typed));
    }
    return "ACGU".replaceAll("[^" + letters + "]", "");
  }
}
