package org.methylstream.learning.fetch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.methylstream.sequence.Bases;
import org.methylstream.sequence.table.LabelledSequence;
import org.methylstream.sequence.write.WholeFile;

/**
 * Public data, and how its files become {@code train.csv} and {@code test.csv}.
 *
 * @param credit who made it, and under what terms
 */
public record DataSet(String name, String credit, List<PinnedFile> files, Split split) {
  /** Makes tables, by name, out of the downloaded files. */
  @FunctionalInterface
  public interface Split {
    Map<String, List<LabelledSequence>> tables(List<Path> files);
  }

  /** Returns the files that are ready for use. */
  public List<Path> fetch(String mirror, Path folder) throws IOException {
    List<Path> downloaded = new ArrayList<>();
    for (PinnedFile file : files) {
      downloaded.add(file.fetch(mirror, folder));
    }
    List<Path> written = new ArrayList<>();
    for (Map.Entry<String, List<LabelledSequence>> table :
        new TreeMap<>(split.tables(downloaded)).reversed().entrySet()) {
      String rows =
          table.getValue().stream()
              .map(
                  row ->
                      Bases.letters(row.bases(), 0, row.bases().length)
                          + (row.positive() ? ",1\n" : ",0\n"))
              .collect(joining("", "seq,label\n", ""));
      written.add(folder.resolve(table.getKey() + ".csv"));
      WholeFile.write(written.getLast(), rows.getBytes(UTF_8));
    }
    return written.isEmpty() ? downloaded : written;
  }
}
