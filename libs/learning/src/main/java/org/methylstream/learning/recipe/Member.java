package org.methylstream.learning.recipe;

import java.util.List;
import org.methylstream.learning.learner.Learner;

/**
 * One base model of a recipe.
 *
 * @param learnerName the learner's name in the catalogue
 * @param encodings concatenated; none for a learner that reads the bases
 */
public record Member(String name, String learnerName, Learner learner, List<String> encodings) {

  /** Every encoding that one of the members uses, once. */
  public static List<String> encodingsOf(List<Member> members) {
    return members.stream().flatMap(member -> member.encodings.stream()).distinct().toList();
  }
}
