package org.methylstream.genome.variants;

import static java.util.Objects.requireNonNull;
import static org.methylstream.genome.Remarks.count;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.methylstream.genome.Remarks;
import org.methylstream.genome.report.Output;
import org.methylstream.genome.report.Placement;
import org.methylstream.genome.report.Report;
import org.methylstream.genome.variants.Change.Effect;
import org.methylstream.sequence.Answer;
import org.methylstream.sequence.Row;
import org.methylstream.sequence.ScanOptions;
import org.methylstream.sequence.write.Cells;
import org.methylstream.sequence.write.RowWriter;
import org.methylstream.sequence.write.TableFormat;

/** A row for each site whose call a variant changes in a transcript, with both alleles' scores. */
public final class VariantTable implements Report {
  private static final List<String> VARIANT_COLUMNS =
      List.of("variant", "variant_position", "ref", "alt", "effect", "sequence", "position");
  private final Queue<Edit> edits;
  private final TableFormat format;
  private final ScanOptions options;
  private final Output output;
  private final List<String> columns;
  private final long[] effects = new long[Effect.values().length];

  /** The rows so far of the latest pair, whose two records may be in different answers. */
  private final List<Row> pending = new ArrayList<>();

  public VariantTable(
      VariantSurvey survey, TableFormat format, ScanOptions options, Output output) {
    this.edits = survey.edits();
    this.format = format;
    this.options = options;
    this.output = output;
    List<String> perAllele = new ArrayList<>(RowWriter.VERDICT_COLUMNS);
    if (options.window()) {
      perAllele.add("window");
    }
    columns =
        Stream.of(
                VARIANT_COLUMNS.stream(),
                Placement.GENOME_COLUMNS.stream(),
                Stream.of("ref_", "alt_").flatMap(side -> perAllele.stream().map(side::concat)),
                Stream.of("model"))
            .flatMap(names -> names)
            .toList();
    output.startWith(new Cells(format, columns, 1).header().toBytes());
  }

  @Override
  public Step prepare(Answer answer) {
    return () ->
        write(
            cells -> {
              for (Row row : answer.rows()) {
                if (!pending.isEmpty() && row.record() / 2 != pending.getFirst().record() / 2) {
                  settle(cells);
                }
                pending.add(row);
              }
            });
  }

  @Override
  public void finish(Remarks remarks) throws IOException {
    if (!pending.isEmpty()) {
      write(this::settle);
    }
    write(cells -> addEditsBefore(Long.MAX_VALUE, cells));
    remarks.note(
        "%s created, %s destroyed, %s replaced, counted in each transcript"
            .formatted(
                count(effects[Effect.CREATED.ordinal()], "call"),
                count(effects[Effect.DESTROYED.ordinal()], "call"),
                count(effects[Effect.REPLACED.ordinal()], "call")));
  }

  private void write(Consumer<Cells> rows) throws IOException {
    Cells cells = new Cells(format, columns, 16);
    rows.accept(cells);
    output.write(output.pack(cells.toBytes()));
  }

  private void settle(Cells cells) {
    long pair = pending.getFirst().record() / 2;
    addEditsBefore(pair, cells);
    if (options.all() || pending.stream().anyMatch(Row::call)) {
      List<Change> changes = edits.element().pair().changes();
      Change.of(pending).stream()
          .filter(change -> options.all() || change.effect() != Effect.NONE)
          .forEach(changes::add);
    }
    pending.clear();
  }

  /** Writes the edits that come before the first one to use this pair. */
  private void addEditsBefore(long pair, Cells cells) {
    while (!edits.isEmpty() && edits.element().pair().number() < pair) {
      Edit edit = edits.remove();
      edit.pair().changes().forEach(change -> add(edit, change, cells));
    }
  }

  private void add(Edit edit, Change change, Cells cells) {
    Effect effect = change.effect();
    effects[effect.ordinal()]++;

    Variant variant = edit.variant();
    char ref = Variant.letter(variant.ref());
    char alt = Variant.letter(variant.alt());
    long position = edit.offset() + change.site().position();
    cells
        .text(
            variant.id().isEmpty()
                ? edit.locus().chrom() + ":" + (variant.position() + 1) + ":" + ref + ":" + alt
                : variant.id())
        .integer(variant.position() + 1L)
        .letter(ref)
        .letter(alt)
        .word(effect.label)
        .text(edit.transcript())
        .integer(position);
    Placement.writeGenomeCells(edit.locus(), position, cells);
    addAllele(change.ref(), cells);
    addAllele(change.alt(), cells);
    cells.text(change.site().model());
  }

  private void addAllele(@Nullable Row row, Cells cells) {
    if (row == null) {
      cells.missing().missing().missing().missing().word("no").missing();
      if (options.window()) {
        cells.missing();
      }
      return;
    }
    RowWriter.writeVerdict(row, cells);
    if (options.window()) {
      cells.word(requireNonNull(row.window()));
    }
  }
}
