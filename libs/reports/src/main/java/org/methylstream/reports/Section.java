package org.methylstream.reports;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A titled part of a report. All that it is given is shown as plain text. */
public final class Section {
  private final String title;
  private final List<Map<String, Object>> blocks = new ArrayList<>();
  private final Map<String, Sheet> sheets;

  Section(String title, Map<String, Sheet> sheets) {
    this.title = title;
    this.sheets = sheets;
  }

  public Section text(String paragraph) {
    return add("text", "text", paragraph);
  }

  /** Headline values, given as a term and its value in turn. */
  public Section facts(Object... termsAndValues) {
    List<List<Object>> pairs = new ArrayList<>();
    for (int i = 0; i < termsAndValues.length; i += 2) {
      pairs.add(List.of(termsAndValues[i], termsAndValues[i + 1]));
    }
    return add("facts", "pairs", pairs);
  }

  /** Something that was checked and needs the reader's attention. */
  public Section warning(String headline, String detail) {
    return add("warning", "title", headline, "text", detail);
  }

  /** Something that was checked and is in order. */
  public Section passed(String headline, String detail) {
    return add("passed", "title", headline, "text", detail);
  }

  /** A figure, whose data go to {@code name}.tsv. */
  public Section figure(String name, String heading, String caption, Sheet sheet, Chart chart) {
    return data("figure", name, heading, caption, sheet, chart.settingsFor(sheet));
  }

  /** A table that sorts and searches, whose rows go to {@code name}.tsv. */
  public Section table(String name, String heading, String caption, Sheet sheet) {
    return data("table", name, heading, caption, sheet, Map.of());
  }

  private Section data(
      String type, String name, String heading, String caption, Sheet sheet, Object chart) {
    if (!name.matches("[a-z0-9-]+") || sheets.putIfAbsent(name, sheet) != null) {
      throw new IllegalArgumentException("not a new, plain file name: " + name);
    }
    return add(
        type,
        "name",
        name,
        "title",
        heading,
        "caption",
        caption,
        "chart",
        chart,
        "columns",
        sheet.columns(),
        "rows",
        sheet.rows());
  }

  private Section add(String type, Object... keysAndValues) {
    Map<String, Object> block = new LinkedHashMap<>(Map.of("type", type));
    for (int i = 0; i < keysAndValues.length; i += 2) {
      block.put(keysAndValues[i].toString(), keysAndValues[i + 1]);
    }
    blocks.add(block);
    return this;
  }

  List<Object> titleAndBlocks() {
    return List.of(title, blocks);
  }
}
