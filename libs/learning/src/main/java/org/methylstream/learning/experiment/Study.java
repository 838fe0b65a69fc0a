package org.methylstream.learning.experiment;

import static java.util.Comparator.comparingDouble;
import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.methylstream.learning.BaseFits;
import org.methylstream.learning.BaseModels;
import org.methylstream.learning.Stacking;
import org.methylstream.learning.Trained;
import org.methylstream.learning.Workers;
import org.methylstream.learning.Workshop;
import org.methylstream.learning.data.LabelledWindows;
import org.methylstream.learning.data.TrainingSet;
import org.methylstream.learning.learner.Learner;
import org.methylstream.learning.learner.Learners;
import org.methylstream.learning.learner.MissingLibraryException;
import org.methylstream.learning.metrics.Estimate;
import org.methylstream.learning.metrics.Metric;
import org.methylstream.learning.metrics.Scored;
import org.methylstream.learning.recipe.Member;
import org.methylstream.learning.recipe.Meta;
import org.methylstream.learning.recipe.Recipe;
import org.methylstream.sequence.Bases;

/**
 * A trained stack, and perhaps a test set, on which to run experiments. Nothing is chosen by the
 * test set.
 */
public final class Study {
  private static final String CROSS_VALIDATION = "cross-validation";
  private static final String TEST = "test";
  private static final List<String> META_LEARNERS =
      Learners.names().stream()
          .filter(name -> !(Learners.of(name, Map.of()) instanceof Learner.OfBases))
          .filter(name -> !(Learners.of(name, Map.of()) instanceof Learner.OfFew))
          .toList();

  private final Trained trained;
  private final @Nullable LabelledWindows test;
  private final Workshop workshop;
  private final List<short[]> tested;

  /** One model's scores, by the name of the set. */
  private record Outcome(List<Object> keysAndValues, Map<String, Scored> bySet) {}

  public Study(Trained trained, @Nullable LabelledWindows test, Workshop workshop) {
    this.trained = trained;
    this.test = test;
    this.workshop = workshop;
    this.tested = score(trained.members());
  }

  private Study(Study whole, Trained part, List<Integer> chosen) {
    this.trained = part;
    this.test = whole.test;
    this.workshop = whole.workshop;
    this.tested = test == null ? List.of() : pick(whole.tested, chosen);
  }

  /** A quicker study of meta-models: some of the base models, on the first training windows. */
  public Study part(int windows, List<Integer> chosen, Meta meta) {
    int[] first = IntStream.range(0, windows).toArray();
    Recipe whole = trained.recipe();
    Recipe recipe =
        new Recipe(
            whole.text(),
            whole.description(),
            whole.window(),
            whole.bases(),
            whole.folds(),
            pick(whole.members(), chosen),
            meta);
    TrainingSet all = trained.set();
    TrainingSet set =
        new TrainingSet(all.name(), all.data().select(first), all.bases(), all.notes());
    BaseModels members =
        new BaseModels(
            pick(trained.members().models(), chosen),
            trained.members().encodings(),
            pick(trained.members().outOfFold(), chosen).stream()
                .map(scores -> Arrays.copyOf(scores, windows))
                .toList());
    return new Study(this, Trained.of(recipe, set, members, workshop), chosen);
  }

  List<Map<String, @Nullable Object>> baseModels() {
    List<Outcome> outcomes = singles(trained.recipe().members(), trained.members(), tested);
    outcomes.add(
        new Outcome(
            List.of(
                "model", "stack", "learner", trained.recipe().meta().name(), "encoding", "scores"),
            stack()));
    return measure(outcomes);
  }

  /** The base models are ranked by their cross-validated AUC. */
  List<Map<String, @Nullable Object>> topK() {
    double[] aucs =
        trained.members().outOfFold().stream()
            .mapToDouble(scores -> new Scored(scores, labels()).get(Metric.AUC))
            .toArray();
    List<Integer> ranked =
        IntStream.range(0, aucs.length).boxed().sorted(comparingDouble(i -> -aucs[i])).toList();
    List<Integer> sizes =
        IntStream.rangeClosed(1, aucs.length)
            .filter(k -> k <= 2 || k % (k <= 20 ? 4 : 10) == 0 || k == aucs.length)
            .boxed()
            .toList();
    return measure(
        workshop
            .workers()
            .map(
                sizes,
                k ->
                    new Outcome(
                        List.of("k", k, "last", trained.members().names().get(ranked.get(k - 1))),
                        restack(trained.recipe().meta(), ranked.subList(0, k)))));
  }

  /** Every learner with its usual settings, but for the recipe's own, if it can run here. */
  List<Map<String, @Nullable Object>> metaModels() {
    return measure(
        workshop.workers().map(META_LEARNERS, this::metaModel).stream()
            .flatMap(Optional::stream)
            .toList());
  }

  private Optional<Outcome> metaModel(String name) {
    Meta own = trained.recipe().meta();
    Meta meta = name.equals(own.name()) ? own : Meta.of(name, Map.of(), own.scale());
    try {
      return Optional.of(new Outcome(List.of("meta_model", name), restack(meta, everyMember())));
    } catch (MissingLibraryException e) {
      workshop.log().accept(name + " is left out of the comparison: " + e.getMessage());
      return Optional.empty();
    }
  }

  /** A base with too few windows of a class has no stack of its own. */
  List<Map<String, @Nullable Object>> perBase() {
    List<Outcome> outcomes = new ArrayList<>();
    Map<String, Scored> generic = stack();
    for (byte base : Bases.codes(trained.set().bases())) {
      TrainingSet set = trained.set().ofBase(base, workshop.seed());
      Map<String, Scored> part = new LinkedHashMap<>();
      generic.forEach(
          (name, all) ->
              part.put(
                  name,
                  all.select(
                      ofBase(
                          name.equals(TEST) ? requireNonNull(test) : trained.set().data(), base))));
      outcomes.add(new Outcome(List.of("base", set.bases(), "stack", "generic"), part));
      if (Math.min(set.data().positives(), set.data().size() - set.data().positives())
          >= TrainingSet.FEWEST_OF_A_CLASS) {
        LabelledWindows own = test == null ? null : test.select(ofBase(test, base));
        Study study =
            new Study(
                Trained.of(trained.recipe(), set, workshop),
                own == null || own.size() == 0 ? null : own,
                workshop);
        outcomes.add(new Outcome(List.of("base", set.bases(), "stack", "own"), study.stack()));
      }
    }
    return measure(outcomes);
  }

  /**
   * Each of the recipe's learners, with its first member's settings, on all its encodings at once.
   */
  List<Map<String, @Nullable Object>> concatenated() {
    Map<String, Member> byLearner = new LinkedHashMap<>();
    for (Member member : trained.recipe().members()) {
      String learner = member.learnerName();
      if (!member.encodings().isEmpty()) {
        byLearner.putIfAbsent(
            learner,
            new Member(
                learner + ".concatenated",
                learner,
                member.learner(),
                trained.recipe().encodings()));
      }
    }
    List<Member> members = List.copyOf(byLearner.values());
    BaseModels fitted =
        new BaseFits(trained.set().data(), members, trained.recipe().folds(), workshop).finish();
    return measure(singles(members, fitted, score(fitted)));
  }

  /** The stack against each of its base models. */
  List<Map<String, @Nullable Object>> significance() {
    Map<String, Scored> stack = stack();
    List<Map<String, @Nullable Object>> rows = new ArrayList<>();
    for (int i : everyMember()) {
      String name = trained.members().names().get(i);
      bySet(trained.members().outOfFold().get(i), () -> tested.get(i))
          .forEach(
              (set, scored) ->
                  rows.addAll(
                      Table.compared(set, "stack", requireNonNull(stack.get(set)), name, scored)));
    }
    return rows;
  }

  private static int[] ofBase(LabelledWindows data, int base) {
    return data.where(i -> data.windows().centre(i) == base);
  }

  private List<Outcome> singles(List<Member> members, BaseModels fitted, List<short[]> scores) {
    List<Outcome> outcomes = new ArrayList<>();
    for (Member member : members) {
      int i = outcomes.size();
      String encoding =
          member.encodings().isEmpty() ? "bases" : String.join("+", member.encodings());
      outcomes.add(
          new Outcome(
              List.of(
                  "model", member.name(), "learner", member.learnerName(), "encoding", encoding),
              bySet(fitted.outOfFold().get(i), () -> scores.get(i))));
    }
    return outcomes;
  }

  private Map<String, Scored> stack() {
    return bySet(trained.crossValidated().logOdds(), () -> trained.stacking().score(tested));
  }

  private Map<String, Scored> restack(Meta meta, List<Integer> chosen) {
    BaseModels members = trained.members();
    Stacking stacking =
        new Stacking(
            meta,
            pick(members.names(), chosen),
            pick(members.outOfFold(), chosen),
            labels(),
            workshop.seed());
    return bySet(
        stacking.crossValidate(trained.recipe().folds(), new Workers(1)).logOdds(),
        () -> stacking.score(pick(tested, chosen)));
  }

  private static <T> List<T> pick(List<T> all, List<Integer> chosen) {
    return chosen.stream().map(all::get).toList();
  }

  private Map<String, Scored> bySet(short[] crossValidated, Supplier<short[]> onTest) {
    Map<String, Scored> bySet = new LinkedHashMap<>();
    bySet.put(CROSS_VALIDATION, new Scored(crossValidated, labels()));
    if (test != null) {
      bySet.put(TEST, new Scored(onTest.get(), test.labels()));
    }
    return bySet;
  }

  private List<short[]> score(BaseModels models) {
    return test == null ? List.of() : models.score(test.windows(), workshop.workers());
  }

  private List<Integer> everyMember() {
    return IntStream.range(0, trained.members().models().size()).boxed().toList();
  }

  private boolean[] labels() {
    return trained.set().data().labels();
  }

  private List<Map<String, @Nullable Object>> measure(List<Outcome> outcomes) {
    return workshop.workers().map(outcomes, Study::measure).stream().flatMap(List::stream).toList();
  }

  private static List<Map<String, @Nullable Object>> measure(Outcome outcome) {
    List<Map<String, @Nullable Object>> rows = new ArrayList<>();
    outcome.bySet.forEach(
        (set, scored) ->
            rows.add(
                Table.measured(
                    Estimate.of(scored),
                    Stream.concat(outcome.keysAndValues.stream(), Stream.of("set", set))
                        .toArray())));
    return rows;
  }
}
