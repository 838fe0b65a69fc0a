package org.methylstream.messages.request;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.methylstream.model.ModelCatalogue;
import org.methylstream.sequence.CutOff;
import org.methylstream.sequence.Edges;
import org.methylstream.sequence.InputException;
import org.methylstream.sequence.ScanOptions;

/**
 * What is asked of a scan, from a URL's query or a Kafka record's headers.
 *
 * @param models the names of the models, each once
 */
public record Parameters(List<String> models, ScanOptions options) {
  private static final int MOST_MODELS = 16;
  public static final List<String> NAMES =
      List.of("model", "all", "max_p", "min_score", "edges", "window");

  /**
   * @param values gives a parameter's values; an empty one stands for the default
   * @throws InputException for a value that is not allowed
   */
  public static Parameters parse(Function<String, List<String>> values) {
    List<String> models =
        values.apply("model").stream()
            .flatMap(names -> Stream.of(names.split(",", MOST_MODELS + 1)))
            .map(String::strip)
            .filter(name -> !name.isEmpty())
            .distinct()
            .toList();
    if (models.size() > MOST_MODELS) {
      throw new InputException("a request may name at most " + MOST_MODELS + " models");
    }
    Edges edges =
        choice(values, "edges", Map.of("skip", Edges.SKIP, "pad", Edges.PAD), "skip or pad")
            .orElse(Edges.SKIP);
    return new Parameters(
        models.isEmpty() ? List.of(ModelCatalogue.DEFAULT) : models,
        new ScanOptions(flag(values, "all"), cutOff(values), edges, flag(values, "window")));
  }

  private static CutOff cutOff(Function<String, List<String>> values) {
    Optional<CutOff> maxP = number(values, "max_p").map(CutOff.MaxP::new);
    Optional<CutOff> minScore = number(values, "min_score").map(CutOff.MinScore::new);
    if (maxP.isPresent() && minScore.isPresent()) {
      throw new InputException("give max_p or min_score, not both");
    }
    return maxP.or(() -> minScore).orElse(CutOff.DEFAULT);
  }

  private static Optional<Double> number(Function<String, List<String>> values, String name) {
    Optional<String> value = single(values, name);
    try {
      return value.map(Double::valueOf);
    } catch (NumberFormatException e) {
      throw wrong(name, "a number", value.orElseThrow());
    }
  }

  private static boolean flag(Function<String, List<String>> values, String name) {
    Map<String, Boolean> words =
        Map.of("true", true, "1", true, "yes", true, "false", false, "0", false, "no", false);
    return choice(values, name, words, "true or false").orElse(false);
  }

  private static <T> Optional<T> choice(
      Function<String, List<String>> values, String name, Map<String, T> choices, String allowed) {
    return single(values, name)
        .map(
            word ->
                Optional.ofNullable(choices.get(word.toLowerCase(Locale.ROOT)))
                    .orElseThrow(() -> wrong(name, allowed, word)));
  }

  private static Optional<String> single(Function<String, List<String>> values, String name) {
    List<String> given =
        values.apply(name).stream()
            .map(String::strip)
            .filter(value -> !value.isEmpty())
            .distinct()
            .toList();
    if (given.size() > 1) {
      throw new InputException(name + " is given more than once, with different values");
    }
    return given.stream().findFirst();
  }

  private static InputException wrong(String name, String allowed, String found) {
    return new InputException(
        name + " must be " + allowed + ", not " + InputException.quote(found));
  }
}
