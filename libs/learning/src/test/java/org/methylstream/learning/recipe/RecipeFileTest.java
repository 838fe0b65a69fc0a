package org.methylstream.learning.recipe;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.methylstream.sequence.InputException;

class RecipeFileTest {
  @ParameterizedTest
  @CsvSource({"meta-2om, 144, 18, logistic", "M5CStack, 121, 11, random-forest"})
  void thePapersRecipesHaveThePapersShapes(String name, int members, int encodings, String meta)
      throws IOException {
    Recipe recipe = RecipeFile.find(name);

    assertThat(recipe.members()).hasSize(members);
    assertThat(recipe.encodings()).hasSize(encodings);
    assertThat(recipe.meta().name()).isEqualTo(meta);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\uFEFFEncodings: NAC, Z_Curve_9\r\n\r\nLearners:\r\n  Naive_Bayes:\r\nBases: t, a\r\n",
        "# mine\n---\nbases: [U, A]\nencodings:\n- nac\n- z-curve-9\nlearners: naive-bayes\nfolds: '5'\n"
      })
  void spellingsGiveTheSameRecipe(String text) {
    Recipe recipe = RecipeFile.parse("mine.yaml", text);

    assertThat(recipe.members())
        .extracting(Member::name)
        .containsExactly("naive-bayes.nac", "naive-bayes.z-curve-9");
    assertThat(recipe.bases()).isEqualTo("AU");
    assertThat(recipe.folds()).isEqualTo(5);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          ""                                                      | needs lines of
          {encodings: nac, learners: lightgmb}                    | did you mean 'lightgbm'
          {encoding: nac, learners: knn}                          | did you mean 'encodings'
          {encodings: nac, learners: {xgboost: {tree: 5}}}        | did you mean 'trees'
          {encodings: nac, learners: {knn: {k: 0}}}               | k from 1 to 1000, not 0
          {encodings: nac, learners: {knn: {k: 1.5}}}             | a whole number
          {encodings: nac, learners: {knn: {k: many}}}            | needs a number
          {encodings: nac, learners: knn, window: 40}             | odd length
          {encodings: nac, learners: knn, folds: 1}               | from 2 to 20
          {encodings: nac, learners: knn, bases: X}               | out of ACGU
          {encodings: nac, learners: cnn}                         | reads the bases itself
          {encodings: nac, learners: soft-vote}                   | only be the meta-model
          {encodings: nac, learners: knn, meta: cnn}              | cannot be the meta-model
          {encodings: nac}                                        | come together
          {members: [cnn, cnn]}                                   | two base models
          {members: [cnn], members: [cnn]}                        | Duplicate field
          {members: [cnn                                          | line 1
          """)
  void aFaultIsNamed(String text, String message) {
    assertThatThrownBy(() -> RecipeFile.parse("mine.yaml", text))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll("mine.yaml", message);
  }
}
