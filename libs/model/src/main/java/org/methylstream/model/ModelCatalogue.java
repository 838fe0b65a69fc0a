package org.methylstream.model;

import static org.methylstream.sequence.InputException.quote;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SortedMap;
import java.util.TreeMap;
import org.methylstream.sequence.InputException;

/** The model files of one folder, by name. */
public record ModelCatalogue(Path folder) {
  public static final String DEFAULT = "nm-human";

  /** The models that come with the product. */
  public static ModelCatalogue shipped() {
    return new ModelCatalogue(Path.of(System.getProperty("methylstream.home", "."), "models"));
  }

  /** The files, by their models' names, in order. */
  public SortedMap<String, Path> files() {
    SortedMap<String, Path> files = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    if (Files.isDirectory(folder)) {
      try (DirectoryStream<Path> listing =
          Files.newDirectoryStream(folder, "*" + ModelFile.SUFFIX)) {
        listing.forEach(file -> files.put(ModelFile.name(file), file));
      } catch (IOException e) {
        throw new InputException("cannot list the models in " + folder + ": " + e.getMessage(), e);
      }
    }
    return files;
  }

  /** The model of this name, in any case, or else in this file. Only for a local user's words. */
  public Model find(String nameOrFile) {
    SortedMap<String, Path> files = files();
    Path file = files.getOrDefault(nameOrFile, Path.of(nameOrFile));
    if (Files.isRegularFile(file)) {
      return ModelFile.read(file);
    }
    throw new InputException(
        "there is no model or model file "
            + quote(nameOrFile)
            + Spelling.hint(nameOrFile, files.keySet()));
  }
}
