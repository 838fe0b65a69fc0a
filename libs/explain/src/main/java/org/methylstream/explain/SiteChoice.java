package org.methylstream.explain;

import static java.util.Objects.requireNonNull;
import static org.methylstream.sequence.InputException.quote;

import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.methylstream.model.LocalScanner;
import org.methylstream.model.Model;
import org.methylstream.sequence.Answer;
import org.methylstream.sequence.Chunk;
import org.methylstream.sequence.CutOff;
import org.methylstream.sequence.Edges;
import org.methylstream.sequence.InputException;
import org.methylstream.sequence.Row;
import org.methylstream.sequence.ScanOptions;
import org.methylstream.sequence.Unscored;
import org.methylstream.sequence.read.Chunker;
import org.methylstream.sequence.read.Lookahead;
import org.methylstream.sequence.read.NamedSites;
import org.methylstream.sequence.read.Records;
import org.methylstream.sequence.read.SequenceRecord;
import org.methylstream.sequence.read.SiteChunker;

/**
 * Which sites of some records to explain: those at given positions, or else those that a scan would
 * print.
 *
 * @param sequence the id of the records to look in; null for all
 * @param positions 1-based
 */
public record SiteChoice(@Nullable String sequence, List<Integer> positions, Edges edges) {
  public SiteChoice {
    positions = positions.stream().sorted().distinct().toList();
    if (!positions.isEmpty() && positions.getFirst() < 1) {
      throw new InputException(
          "positions count from 1, so there is none at " + positions.getFirst());
    }
  }

  /**
   * The sites' rows, with their windows, read as they are taken.
   *
   * @param unscored is told in words of each site that was asked for and cannot be scored
   */
  public Iterator<Row> rows(Model model, Records records, Consumer<String> unscored) {
    LocalScanner scanner =
        new LocalScanner(List.of(model), new ScanOptions(false, CutOff.DEFAULT, edges, true), 1);
    Iterator<Chunk> chunks =
        positions.isEmpty()
            ? new Chunker(sequence == null ? records : Records.of(chosen(records)), scanner.shape())
            : new SiteChunker(
                Lookahead.map(chosen(records), record -> named(record, unscored)), scanner.shape());
    return Lookahead.expand(
        chunks,
        chunk -> {
          Answer answer = scanner.answer(chunk);
          for (Unscored site : answer.unscored()) {
            unscored.accept(refusal(site.sequence(), site.position(), site.skip().reason()));
          }
          return answer.rows().iterator();
        });
  }

  private Iterator<SequenceRecord> chosen(Records records) {
    return new Lookahead<>() {
      private boolean found = sequence == null;

      @Override
      protected @Nullable SequenceRecord make() {
        for (String id = records.next(); id != null; id = records.next()) {
          if (sequence == null || sequence.equals(id)) {
            found = true;
            return new SequenceRecord(id, records.readAll());
          }
        }
        if (!found) {
          throw new InputException("no record has the id " + quote(requireNonNull(sequence)));
        }
        return null;
      }
    };
  }

  private NamedSites named(SequenceRecord record, Consumer<String> unscored) {
    int length = record.bases().length;
    positions.stream()
        .filter(position -> position > length)
        .forEach(
            at -> unscored.accept(refusal(record.id(), at, "the record has " + length + " bases")));
    return new NamedSites(
        record, positions.stream().filter(at -> at <= length).mapToInt(at -> at - 1).toArray());
  }

  private static String refusal(String id, long position, String reason) {
    return quote(id) + " position " + position + " not scored: " + reason;
  }
}
