package org.methylstream.learning.recipe;

import java.util.List;
import org.methylstream.learning.learner.Learner;

/**
 * One base model of a recipe.
 *
 * @param learnerName the learner's name in the catalogue
 * @param encodings concatenated; none for a learner that reads the bases
 */
public record Member(String name, String learnerName, Learner learner, List<String> encodings) {}
