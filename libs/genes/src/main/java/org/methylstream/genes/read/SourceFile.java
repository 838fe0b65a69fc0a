package org.methylstream.genes.read;

import static org.methylstream.sequence.InputException.quote;

import com.google.common.collect.Lists;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.methylstream.model.Spelling;
import org.methylstream.sequence.InputException;
import org.methylstream.sequence.text.Input;

/** A file of features, and the name by which it is reported or left out. */
public record SourceFile(String name, Path file) {
  private static final Pattern ENDING =
      Pattern.compile("(?i)(\\.(gmt|tsv|csv|txt|tab))+(\\.gz)?$|\\.gz$");
  private static final Pattern HARMONIZOME =
      Pattern.compile("(?i)\\.?gene_attribute_(edges|matrix\\w*)$");
  private static final Pattern NO_SOURCE =
      Pattern.compile("(?i)(readme|licen[cs]e|(gene|attribute)_list_terms)\\b.*");

  /**
   * The files named and the tables in the folders named, by name. {@code log} hears of the rest.
   */
  public static List<SourceFile> find(List<Path> paths, Consumer<String> log) throws IOException {
    Map<String, SourceFile> found = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    for (Path path : paths) {
      for (Path file : Files.isDirectory(path) ? tablesIn(path, log) : List.of(path)) {
        Input.requireReadable(file);
        SourceFile source = new SourceFile(name(file), file);
        SourceFile other = found.putIfAbsent(source.name, source);
        if (other != null && !Files.isSameFile(other.file, file)) {
          throw new InputException(
              "%s and %s would both be the source %s; give one of them, or rename one"
                  .formatted(other.file, file, quote(source.name)));
        }
      }
    }
    return List.copyOf(found.values());
  }

  /** Those that none of the names matches. A name may be a source's first words, in any case. */
  public static List<SourceFile> without(List<SourceFile> sources, List<String> names) {
    for (String name : names) {
      if (sources.stream().noneMatch(source -> source.matches(name))) {
        throw new InputException(
            "there is no source %s to leave out%s"
                .formatted(
                    quote(name), Spelling.hint(name, Lists.transform(sources, SourceFile::name))));
      }
    }
    List<SourceFile> kept =
        sources.stream().filter(source -> names.stream().noneMatch(source::matches)).toList();
    if (kept.isEmpty()) {
      throw new InputException("--exclude leaves no source of features");
    }
    return kept;
  }

  private boolean matches(String start) {
    return start.equalsIgnoreCase(String.valueOf(file.getFileName()))
        || (name.regionMatches(true, 0, start, 0, start.length())
            && (name.length() == start.length()
                || !Character.isLetterOrDigit(name.charAt(start.length()))));
  }

  /** Harmonizome gives every data set's file one name, in a folder named for the data set. */
  public static String name(Path file) {
    String stem = ENDING.matcher(String.valueOf(file.getFileName())).replaceFirst("");
    String name = HARMONIZOME.matcher(stem).replaceFirst("");
    return name.isEmpty()
        ? String.valueOf(file.toAbsolutePath().normalize().resolveSibling("").getFileName())
        : name;
  }

  private static List<Path> tablesIn(Path folder, Consumer<String> log) throws IOException {
    List<Path> tables = new ArrayList<>();
    try (Stream<Path> all = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
      for (Path file : all.filter(Files::isRegularFile).sorted().toList()) {
        String name = String.valueOf(file.getFileName());
        if (("/" + folder.relativize(file)).contains("/.")) {
          continue;
        }
        if (ENDING.matcher(name).find() && !NO_SOURCE.matcher(name).matches()) {
          tables.add(file);
        } else {
          log.accept("passed over " + file + ", which by its name is no table of features");
        }
      }
    }
    if (tables.isEmpty()) {
      throw new InputException(folder + " holds no .gmt, .tsv, .csv, .tab or .txt file");
    }
    return tables;
  }
}
