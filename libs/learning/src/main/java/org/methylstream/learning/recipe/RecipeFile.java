package org.methylstream.learning.recipe;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static org.methylstream.sequence.InputException.quote;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import com.google.common.base.Splitter;
import com.google.common.primitives.Doubles;
import com.google.common.primitives.Ints;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.methylstream.encoding.Encodings;
import org.methylstream.learning.learner.Learner;
import org.methylstream.learning.learner.Learners;
import org.methylstream.learning.learner.Vote;
import org.methylstream.model.ModelCatalogue;
import org.methylstream.model.Spelling;
import org.methylstream.model.format.Scale;
import org.methylstream.sequence.InputException;
import org.methylstream.sequence.TooLargeException;

/** Finds and reads recipes. Names may be in any case, with hyphens or underscores. */
public final class RecipeFile {
  private static final String SUFFIX = ".yaml";
  private static final int LARGEST = 1 << 20;
  private static final List<String> KEYS =
      List.of(
          "description", "window", "bases", "folds", "encodings", "learners", "members", "meta");
  private static final YAMLMapper YAML =
      YAMLMapper.builder().enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION).build();

  private RecipeFile() {}

  /** The shipped recipe of this name, or else this file. */
  public static Recipe find(String nameOrFile) throws IOException {
    Path folder = ModelCatalogue.shipped().folder().resolveSibling("recipes");
    List<String> shipped;
    try (Stream<Path> files = Files.list(folder)) {
      shipped =
          files
              .map(file -> String.valueOf(file.getFileName()))
              .filter(name -> name.endsWith(SUFFIX))
              .map(name -> name.replace(SUFFIX, ""))
              .sorted()
              .toList();
    }
    Path file =
        shipped.contains(name(nameOrFile))
            ? folder.resolve(name(nameOrFile) + SUFFIX)
            : Path.of(nameOrFile);
    if (!Files.exists(file) || Files.isDirectory(file)) {
      throw new InputException(
          "there is no recipe or recipe file "
              + quote(nameOrFile)
              + Spelling.hint(nameOrFile, shipped));
    }
    try (InputStream stream = Files.newInputStream(file)) {
      byte[] bytes = stream.readNBytes(LARGEST + 1);
      if (bytes.length > LARGEST) {
        throw new TooLargeException(file + " is larger than a recipe may be (1 MiB)");
      }
      return parse(file.toString(), new String(bytes, UTF_8));
    }
  }

  public static Recipe parse(String file, String text) {
    try {
      return recipe(text, fields(YAML.readTree(text), "a recipe"));
    } catch (JsonProcessingException e) {
      String problem =
          "this is not YAML in UTF-8: " + e.getOriginalMessage().replaceAll("\\s+", " ");
      throw InputException.at(
          file, e.getLocation() == null ? 1 : e.getLocation().getLineNr(), problem);
    } catch (InputException e) {
      throw new InputException(file + ": " + e.getMessage(), e);
    }
  }

  private static Recipe recipe(String text, Map<String, JsonNode> fields) {
    for (String key : fields.keySet()) {
      if (!KEYS.contains(key)) {
        throw new InputException("a recipe has no key " + quote(key) + Spelling.hint(key, KEYS));
      }
    }
    List<Member> members = grid(encodings(take(fields, "encodings")), take(fields, "learners"));
    JsonNode listed = take(fields, "members");
    if (!listed.isArray() && !isAbsent(listed)) {
      throw new InputException("members must be a list, each item starting with '- '");
    }
    listed.forEach(member -> members.add(member(learner(member))));
    JsonNode bases = take(fields, "bases");
    JsonNode meta = take(fields, "meta");
    return new Recipe(
        text,
        take(fields, "description").asText("").strip(),
        whole(fields, "window"),
        isAbsent(bases) ? null : String.join("", words(bases)),
        requireNonNullElse(whole(fields, "folds"), 5),
        members,
        isAbsent(meta) ? Meta.of("logistic", Map.of(), Scale.SCALE_LOG_ODDS) : meta(learner(meta)));
  }

  private static List<Member> grid(List<String> encodings, JsonNode listed) {
    Map<String, JsonNode> learners =
        listed.isObject() ? fields(listed, "learners") : new LinkedHashMap<>();
    if (!listed.isObject()) {
      words(listed).forEach(learner -> learners.put(name(learner), MissingNode.getInstance()));
    }
    if (encodings.isEmpty() != learners.isEmpty()) {
      throw new InputException(
          "encodings and learners come together: each learner is fitted on each encoding");
    }
    List<Member> members = new ArrayList<>();
    for (String encoding : encodings) {
      learners.forEach(
          (learner, settings) ->
              members.add(
                  member(
                      "",
                      learner,
                      isAbsent(settings) ? Map.of() : fields(settings, learner),
                      List.of(encoding))));
    }
    return members;
  }

  private static Member member(Map<String, JsonNode> fields) {
    return member(
        take(fields, "name").asText(""),
        name(take(fields, "learner").asText("")),
        fields,
        encodings(take(fields, "encodings")));
  }

  private static Member member(
      String name, String learnerName, Map<String, JsonNode> settings, List<String> encodings) {
    Learner learner = Learners.of(learnerName, numbers(settings));
    if (learner instanceof Vote) {
      throw new InputException(
          learnerName + " combines base models, so it can only be the meta-model");
    }
    if (encodings.isEmpty() != learner instanceof Learner.OfBases) {
      throw new InputException(
          learnerName
              + (encodings.isEmpty()
                  ? " needs encodings"
                  : " reads the bases itself; list it under members, with no encodings"));
    }
    if (!name.matches("[\\p{L}\\p{N}][\\p{L}\\p{N}_.+-]{0,63}|")) {
      throw new InputException(
          "a member's name takes up to 64 letters, digits and _.+-, not " + quote(name));
    }
    String usual =
        encodings.isEmpty() ? learnerName : learnerName + "." + String.join("+", encodings);
    return new Member(name.isEmpty() ? usual : name, learnerName, learner, encodings);
  }

  private static Meta meta(Map<String, JsonNode> fields) {
    String input = name(take(fields, "input").asText("log-odds"));
    Scale scale =
        switch (input) {
          case "log-odds" -> Scale.SCALE_LOG_ODDS;
          case "probability" -> Scale.SCALE_PROBABILITY;
          default ->
              throw new InputException(
                  "the meta-model's input is log-odds or probability, not " + quote(input));
        };
    return Meta.of(name(take(fields, "learner").asText("")), numbers(fields), scale);
  }

  /** A learner's name alone stands for it with its usual settings. */
  private static Map<String, JsonNode> learner(JsonNode node) {
    return node.isTextual()
        ? new LinkedHashMap<>(Map.of("learner", node))
        : fields(node, "a learner");
  }

  private static Map<String, JsonNode> fields(JsonNode node, String what) {
    if (!node.isObject()) {
      throw new InputException(
          what + " needs lines of 'key: value', and has " + quote(node.toString()));
    }
    Map<String, JsonNode> fields = new LinkedHashMap<>();
    node.forEachEntry(
        (key, value) -> {
          if (fields.put(name(key), value) != null) {
            throw new InputException(what + " has " + quote(key) + " twice");
          }
        });
    return fields;
  }

  private static JsonNode take(Map<String, JsonNode> fields, String key) {
    return requireNonNullElse(fields.remove(key), MissingNode.getInstance());
  }

  private static boolean isAbsent(JsonNode node) {
    return node.isMissingNode() || node.isNull();
  }

  private static List<String> words(JsonNode node) {
    if (node.isArray()) {
      return node.valueStream().flatMap(item -> words(item).stream()).toList();
    }
    if (node.isObject()) {
      throw new InputException(
          "expected a list of names, and found "
              + quote(node.toString())
              + "; for settings, write 'name: {setting: value}' with no '- '");
    }
    return Splitter.onPattern("[,\\s]").omitEmptyStrings().splitToList(node.asText(""));
  }

  private static List<String> encodings(JsonNode node) {
    return words(node).stream().map(Encodings::canonical).distinct().toList();
  }

  private static Map<String, Double> numbers(Map<String, JsonNode> fields) {
    Map<String, Double> numbers = new LinkedHashMap<>();
    fields.forEach(
        (key, value) -> {
          Double number = Doubles.tryParse(value.asText());
          if (number == null) {
            throw new InputException(
                "the setting " + quote(key) + " needs a number, not " + quote(value.toString()));
          }
          numbers.put(key, number);
        });
    return numbers;
  }

  private static @Nullable Integer whole(Map<String, JsonNode> fields, String key) {
    JsonNode node = take(fields, key);
    Integer number = Ints.tryParse(node.asText());
    if (number == null && !isAbsent(node)) {
      throw new InputException(key + " needs a whole number, not " + quote(node.toString()));
    }
    return number;
  }

  private static String name(String typed) {
    return typed.strip().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
