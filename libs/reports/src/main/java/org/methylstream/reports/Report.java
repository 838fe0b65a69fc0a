package org.methylstream.reports;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.methylstream.sequence.InputException;
import org.methylstream.sequence.write.WholeFile;

/** One HTML file that needs no network, with the data of each figure and table beside it. */
public final class Report {
  public static final String FILE = "report.html";

  private final String title;
  private final String subtitle;
  private final List<Section> sections = new ArrayList<>();
  private final Map<String, Sheet> sheets = new LinkedHashMap<>();

  public Report(String title, String subtitle) {
    this.title = title;
    this.subtitle = subtitle;
  }

  /** Adds a section at the end. */
  public Section section(String heading) {
    sections.add(new Section(heading, sheets));
    return sections.getLast();
  }

  /**
   * Makes the folder, and fails if a report could not be written there. Call it before long work.
   */
  public static void prepare(Path folder) throws IOException {
    if (Files.exists(folder) && !Files.isDirectory(folder)) {
      throw new InputException(folder + " is a file; name a folder for the report");
    }
    Files.createDirectories(folder);
    WholeFile.create(folder.resolve(FILE)).close();
  }

  /** Writes {@link #FILE} and the TSV files, making the folder if need be. */
  public void write(Path folder) throws IOException {
    prepare(folder);
    for (Map.Entry<String, Sheet> sheet : sheets.entrySet()) {
      WholeFile.write(folder.resolve(sheet.getKey() + ".tsv"), sheet.getValue().tsv());
    }
    List<Object> content =
        List.of(title, subtitle, sections.stream().map(Section::titleAndBlocks).toList());
    String html = Html.around(new ObjectMapper().writeValueAsString(content));
    WholeFile.write(folder.resolve(FILE), html.getBytes(UTF_8));
  }
}
