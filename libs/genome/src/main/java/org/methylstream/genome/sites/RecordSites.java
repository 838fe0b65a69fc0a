package org.methylstream.genome.sites;

import java.io.IOException;
import java.util.Iterator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.methylstream.genome.Chromosome;
import org.methylstream.genome.Examples;
import org.methylstream.genome.Intervals;
import org.methylstream.genome.Loci;
import org.methylstream.genome.Locus;
import org.methylstream.genome.Remarks;
import org.methylstream.genome.Strand;
import org.methylstream.genome.Survey;
import org.methylstream.sequence.Chunk;
import org.methylstream.sequence.ChunkShape;
import org.methylstream.sequence.read.Lookahead;
import org.methylstream.sequence.read.NamedSites;
import org.methylstream.sequence.read.Records;
import org.methylstream.sequence.read.SequenceRecord;
import org.methylstream.sequence.read.SiteChunker;

/**
 * Named sites of the records as they stand, unspliced. Each run of sites is cut out with its
 * windows, turned to its strand and scored as a record of its own, whose locus leads back.
 */
public final class RecordSites implements Survey {
  private static final int LONGEST_RUN = 1 << 13;

  private final SiteList sites;
  private final Records records;
  private final Loci loci;
  private final Examples inputNames = new Examples();

  public RecordSites(SiteList sites, Records records, Loci loci) {
    this.sites = sites;
    this.records = records;
    this.loci = loci;
  }

  @Override
  public Iterator<Chunk> chunks(ChunkShape shape) {
    Iterator<Iterator<NamedSites>> byRecord =
        new Lookahead<>() {
          @Override
          protected @Nullable Iterator<NamedSites> make() {
            for (String id = records.next(); id != null; id = records.next()) {
              inputNames.add(id);
              SiteList.OnSequence named = sites.find(id);
              if (named != null) {
                return new Excerpts(id, named, shape.flank());
              }
            }
            return null;
          }
        };
    return new SiteChunker(Lookahead.expand(byRecord, excerpts -> excerpts), shape);
  }

  @Override
  public void conclude(Remarks remarks) throws IOException {
    sites.conclude(
        remarks,
        "the input has " + inputNames,
        "the input has no record of this name",
        "it lies past the record's end");
  }

  /** One strand's sites, from the first that is not yet taken. */
  private static final class Runs {
    final Strand strand;
    private final Intervals sites;
    private int interval;
    private int taken;

    Runs(Strand strand, SiteList.OnSequence named) {
      this.strand = strand;
      this.sites = strand == Strand.FORWARD ? named.on(strand) : named.only(strand);
    }

    int start() {
      return interval < sites.count() ? sites.start(interval) + taken : Integer.MAX_VALUE;
    }

    /** Passes the run at {@link #start}, and gives its end. */
    int take() {
      int end = Math.min(sites.end(interval), start() + LONGEST_RUN);
      taken = end - sites.start(interval);
      if (end == sites.end(interval)) {
        interval++;
        taken = 0;
      }
      return end;
    }
  }

  /** The runs of one record, both strands' together from left to right. */
  private final class Excerpts extends Lookahead<NamedSites> {
    private final Chromosome record = new Chromosome(records);
    private final String id;
    private final SiteList.OnSequence named;
    private final int flank;
    private final Runs forward;
    private final Runs reverse;

    Excerpts(String id, SiteList.OnSequence named, int flank) {
      this.id = id;
      this.named = named;
      this.flank = flank;
      forward = new Runs(Strand.FORWARD, named);
      reverse = new Runs(Strand.REVERSE, named);
    }

    @Override
    protected @Nullable NamedSites make() {
      Runs runs = forward.start() <= reverse.start() ? forward : reverse;
      int start = runs.start();
      if (start == Integer.MAX_VALUE) {
        return null;
      }
      int wanted = runs.take();
      int from = Math.max(0, start - flank);
      int to = record.reach(from, wanted + flank);
      int end = Math.min(wanted, to);
      if (end <= start) {
        return null;
      }
      named.markReached(runs.strand, Intervals.of(start, end));
      Locus locus = new Locus(id, runs.strand, Intervals.of(from, to), "");
      loci.enter(locus);
      int first = Math.min(locus.index(start), locus.index(end - 1));
      return new NamedSites(
          new SequenceRecord(id, record.splice(locus)),
          IntStream.range(first, first + end - start).toArray());
    }
  }
}
