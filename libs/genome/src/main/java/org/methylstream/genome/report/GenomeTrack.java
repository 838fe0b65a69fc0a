package org.methylstream.genome.report;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.LongAdder;
import org.methylstream.genome.Loci;
import org.methylstream.genome.Locus;
import org.methylstream.genome.Longs;
import org.methylstream.genome.Remarks;
import org.methylstream.genome.Strand;
import org.methylstream.sequence.Answer;
import org.methylstream.sequence.Row;
import org.methylstream.sequence.ScanOptions;

/**
 * BED or bedGraph in the loci's coordinates, sorted as by {@code LC_ALL=C sort -k1,1 -k2,2n}. BED
 * has a line for each position, strand and modification, and bedGraph one for each position, with
 * the highest score that any isoform gives it.
 */
public final class GenomeTrack implements Report {
  private static final int LINES_AT_ONCE = 1 << 15;

  private final Loci loci;
  private final Format format;
  private final boolean all;
  private final Output output;
  private final NavigableMap<String, Peaks> chromosomes = new TreeMap<>();
  private final Map<String, Integer> modifications = new ConcurrentHashMap<>();
  private final AtomicInteger nextModification = new AtomicInteger();
  private final LongAdder unplaced = new LongAdder();

  public GenomeTrack(Loci loci, Format format, ScanOptions options, Output output) {
    this.loci = loci;
    this.format = format;
    this.all = options.all();
    this.output = output;
  }

  @Override
  public Step prepare(Answer answer) {
    Loci.Cursor cursor = loci.cursor();
    Map<String, Longs> found = new HashMap<>();
    for (Row row : answer.rows()) {
      if (row.call() || all) {
        Locus locus = cursor.get(row.record());
        if (locus == null || row.position() > locus.length()) {
          unplaced.increment();
        } else {
          found.computeIfAbsent(locus.chrom(), _ -> new Longs()).add(site(row, locus));
        }
      }
    }
    Map<String, long[]> thinned = new HashMap<>();
    found.forEach((chrom, sites) -> thinned.put(chrom, Peaks.highest(sites.sorted())));
    return () ->
        thinned.forEach(
            (chrom, sites) -> chromosomes.computeIfAbsent(chrom, _ -> new Peaks()).addAll(sites));
  }

  private long site(Row row, Locus locus) {
    int position = locus.position(row.position() - 1);
    if (format == Format.BEDGRAPH) {
      return Peaks.site(position, Strand.FORWARD, 0, TrackLines.steps(row));
    }
    int modification =
        modifications.computeIfAbsent(row.modification(), _ -> nextModification.getAndIncrement());
    return Peaks.site(position, locus.strand(), modification, TrackLines.steps(row));
  }

  @Override
  public void finish(Remarks remarks) throws IOException {
    // Threads numbered the modifications as they met them. The output must not depend on that.
    List<String> names = modifications.keySet().stream().sorted().toList();
    int[] ranks = new int[Math.max(1, names.size())];
    modifications.forEach((name, number) -> ranks[number] = names.indexOf(name));
    long lines = 0;
    while (!chromosomes.isEmpty()) {
      Map.Entry<String, Peaks> chromosome = chromosomes.pollFirstEntry();
      long[] sites = chromosome.getValue().sorted(ranks);
      for (int from = 0; from < sites.length; from += LINES_AT_ONCE) {
        write(chromosome.getKey(), sites, from, names);
      }
      lines += sites.length;
    }
    remarks.note(Remarks.count(lines, "line") + " written, one for each distinct site");
    if (unplaced.sum() > 0) {
      remarks.warn(
          Remarks.count(unplaced.sum(), "site")
              + " without coordinates left out of the track; a table would list them");
    }
  }

  private void write(String chrom, long[] sites, int from, List<String> names) throws IOException {
    int to = Math.min(sites.length, from + LINES_AT_ONCE);
    TrackLines lines = new TrackLines(format, to - from);
    for (int i = from; i < to; i++) {
      long site = sites[i];
      String name = format == Format.BED ? names.get(Peaks.modification(site)) : "";
      lines.add(chrom, Peaks.position(site), name, Peaks.steps(site), Peaks.strand(site));
    }
    output.write(output.pack(lines.toBytes()));
  }
}
