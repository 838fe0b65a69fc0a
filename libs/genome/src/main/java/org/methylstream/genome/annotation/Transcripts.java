package org.methylstream.genome.annotation;

import static org.methylstream.genome.Remarks.count;
import static org.methylstream.sequence.InputException.quote;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.methylstream.genome.Chromosome;
import org.methylstream.genome.Examples;
import org.methylstream.genome.Intervals;
import org.methylstream.genome.Locus;
import org.methylstream.genome.Remarks;
import org.methylstream.genome.Rna;
import org.methylstream.genome.Strand;
import org.methylstream.sequence.Bases;
import org.methylstream.sequence.InputException;
import org.methylstream.sequence.read.Lookahead;
import org.methylstream.sequence.read.Records;
import org.methylstream.sequence.read.SequenceRecord;

/**
 * The RNAs that an input holds by an annotation. A record named as a chromosome gives its spliced
 * transcripts, and one named as a transcript gives itself. Any other record is taken to be what the
 * last known one was: a scaffold without genes, which is passed over, or a transcript that the
 * annotation lacks, which is scored with no place.
 */
public final class Transcripts extends Lookahead<Rna> {
  /** Unknown records wait for the first known one, up to what no run of transcripts reaches. */
  private static final int MOST_WAITING_BYTES = 1 << 26;

  private static final int BYTES_OF_RECORD = 128;

  private final Annotation annotation;
  private final Records records;
  private final Queue<Rna> waiting = new ArrayDeque<>();
  private final Set<List<Transcript>> found = Collections.newSetFromMap(new IdentityHashMap<>());
  private final Examples inputNames = new Examples();
  private final Examples unknown = new Examples();
  private final Examples otherLength = new Examples();
  private final Examples passedOver = new Examples();
  private Iterator<Rna> ready = Collections.emptyIterator();
  private long waitingBytes;
  private boolean amongTranscripts;
  private long placed;

  /** The caller closes the records. */
  public Transcripts(Annotation annotation, Records records) {
    this.annotation = annotation;
    this.records = records;
  }

  @Override
  protected @Nullable Rna make() {
    while (!ready.hasNext()) {
      String id = records.next();
      if (id == null) {
        requireAMatch();
        return null;
      }
      inputNames.add(id);
      start(id);
    }
    return ready.next();
  }

  private void start(String id) {
    List<Transcript> neighbours = annotation.on(id);
    if (neighbours != null) {
      amongTranscripts = false;
      stopWaiting();
      found.add(neighbours);
      Chromosome chromosome = new Chromosome(records);
      ready = map(neighbours.iterator(), transcript -> splice(transcript, id, chromosome));
      return;
    }
    // A genome's scaffolds should not cost an index of all the transcripts.
    Transcript transcript = found.isEmpty() ? annotation.byId().findAnyVersion(id) : null;
    if (transcript != null || amongTranscripts) {
      amongTranscripts = true;
      waiting.add(place(new SequenceRecord(id, records.readAll()), transcript));
      ready = List.copyOf(waiting).iterator();
      waiting.clear();
    } else if (found.isEmpty() && waitingBytes < MOST_WAITING_BYTES) {
      await(id);
    } else {
      passedOver.add(id);
    }
  }

  private void await(String id) {
    Chromosome record = new Chromosome(records);
    int length = record.reach(0, MOST_WAITING_BYTES);
    byte[] bases = record.splice(new Locus(id, Strand.FORWARD, Intervals.of(0, length), ""));
    waiting.add(new Rna(new SequenceRecord(id, bases), null));
    waitingBytes += length + id.length() + BYTES_OF_RECORD;
    if (waitingBytes >= MOST_WAITING_BYTES) {
      stopWaiting();
    }
  }

  private void stopWaiting() {
    waiting.forEach(rna -> passedOver.add(rna.record().id()));
    waiting.clear();
  }

  private Rna splice(Transcript transcript, String chrom, Chromosome chromosome) {
    Locus locus = transcript.locus().on(chrom);
    int reached = chromosome.reach(locus.start(), locus.end());
    if (reached < locus.end()) {
      throw new InputException(
          "%s: transcript %s ends at %s, but %s has only %s. Are both of the same assembly?"
              .formatted(
                  annotation.name(),
                  quote(transcript.id()),
                  locus.end(),
                  quote(chrom),
                  count(reached, "base")));
    }
    placed++;
    return new Rna(new SequenceRecord(transcript.id(), chromosome.splice(locus)), locus);
  }

  private Rna place(SequenceRecord record, @Nullable Transcript transcript) {
    waiting.forEach(earlier -> unknown.add(earlier.record().id()));
    if (transcript == null) {
      unknown.add(record.id());
    } else if (fits(record.bases(), transcript.locus().length())) {
      placed++;
      return new Rna(record, transcript.locus());
    } else {
      otherLength.add(record.id());
    }
    return new Rna(record, null);
  }

  /** RefSeq's transcripts may end in a poly(A) tail that is in no exon. */
  private static boolean fits(byte[] bases, int exonBases) {
    return bases.length >= exonBases
        && IntStream.range(exonBases, bases.length).allMatch(i -> bases[i] == Bases.code('A'));
  }

  private void requireAMatch() {
    if (placed > 0) {
      return;
    }
    if (otherLength.count() > 0) {
      throw new InputException(
          "no transcript of the input (%s) has the length that %s gives it. Are both of one release?"
              .formatted(otherLength, annotation.name()));
    }
    throw new InputException(
        ("no name in the input matches one in %s. The input has %s; the annotation has the"
                + " chromosomes %s and the transcripts %s. Rename one side, or take both files"
                + " from one source")
            .formatted(
                annotation.name(),
                inputNames,
                annotation.chromosomeNames(),
                annotation.byId().examples()));
  }

  /** Tells what was found and what was not, once all is read. */
  public void conclude(Remarks remarks) {
    remarks.note(count(placed, "transcript") + " of " + annotation.name());
    if (passedOver.count() > 0) {
      remarks.note(
          "%s with no transcript passed over: %s"
              .formatted(count(passedOver.count(), "record"), passedOver));
    }
    Examples absent = new Examples();
    for (List<Transcript> neighbours : annotation.chromosomes()) {
      if (!found.isEmpty() && !found.contains(neighbours)) {
        absent.add(neighbours.getFirst().locus().chrom());
      }
    }
    warn(remarks, absent, "annotated chromosome", "not in the input");
    warn(remarks, annotation.unstranded(), "transcript", "left out for want of a strand");
    warn(remarks, unknown, "record", "not in the annotation, so without coordinates");
    warn(remarks, otherLength, "record", "not of the annotated length, so without coordinates");
  }

  private static void warn(Remarks remarks, Examples names, String noun, String problem) {
    if (names.count() > 0) {
      remarks.warn("%s %s: %s".formatted(count(names.count(), noun), problem, names));
    }
  }
}
