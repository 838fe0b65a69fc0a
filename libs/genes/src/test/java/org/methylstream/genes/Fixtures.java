package org.methylstream.genes;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.methylstream.genes.matrix.GeneMatrix;
import org.methylstream.genes.matrix.Joiner;
import org.methylstream.genes.read.Aliases;
import org.methylstream.genes.read.SourceFile;
import org.methylstream.learning.Workers;

/** Files written for a test, the made-up example, and other libraries' results. */
public final class Fixtures {
  public static final Path EXAMPLE =
      Path.of(System.getProperty("methylstream.home"), "examples/genes");

  private Fixtures() {}

  /** A case that make.py wrote. */
  public static JsonNode reference(String name) {
    try (InputStream json = Fixtures.class.getResourceAsStream("/reference/expected.json")) {
      return new ObjectMapper().readTree(json).get(name);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static double[] doubles(JsonNode array) {
    return array.valueStream().mapToDouble(JsonNode::asDouble).toArray();
  }

  public static Path write(Path folder, String name, String content) {
    try {
      Files.createDirectories(folder.resolve(name).getParent());
      return Files.writeString(folder.resolve(name), content);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static List<SourceFile> sources(Path... paths) {
    try {
      return SourceFile.find(List.of(paths), _ -> {});
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static GeneMatrix matrix(Aliases aliases, Path... paths) {
    return new Joiner(aliases, _ -> false).join(sources(paths), new Workers(1), () -> {});
  }

  /** Each value as gene:feature=value. */
  public static List<String> cells(GeneMatrix matrix) {
    List<String> cells = new ArrayList<>();
    for (int gene = 0; gene < matrix.genes().size(); gene++) {
      for (int entry = matrix.from(gene); entry < matrix.to(gene); entry++) {
        cells.add(
            String.format(
                Locale.ROOT,
                "%s:%s=%.1f",
                matrix.genes().get(gene),
                matrix.featureName(matrix.featureAt(entry)),
                matrix.valueAt(entry)));
      }
    }
    return cells;
  }
}
