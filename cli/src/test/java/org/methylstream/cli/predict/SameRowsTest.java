package org.methylstream.cli.predict;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.methylstream.cli.predict.Run.predict;

import htsjdk.samtools.util.BlockCompressedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.methylstream.model.LocalScanner;
import org.methylstream.model.ModelCatalogue;
import org.methylstream.sequence.Bases;
import org.methylstream.sequence.Chunk;
import org.methylstream.sequence.ChunkShape;
import org.methylstream.sequence.CutOff;
import org.methylstream.sequence.Edges;
import org.methylstream.sequence.Row;
import org.methylstream.sequence.ScanOptions;
import org.methylstream.sequence.read.Chunker;
import org.methylstream.sequence.read.NamedSites;
import org.methylstream.sequence.read.Records;
import org.methylstream.sequence.read.SequenceRecord;
import org.methylstream.sequence.read.SiteChunker;

/** Seeded properties: how records are saved, ordered or cut changes no row. */
class SameRowsTest {
  private static final int TRIALS = 25;

  @TempDir Path folder;

  private record Read(String id, String bases) {}

  private static List<Read> reads(Random random) {
    List<Read> reads = new ArrayList<>();
    for (int i = 0; i < 6; i++) {
      int[] lengths = {0, 40, 41, 42, random.nextInt(400)};
      StringBuilder bases = new StringBuilder(ToyGenome.bases(random, lengths[random.nextInt(5)]));
      if (!bases.isEmpty() && random.nextInt(4) == 0) {
        bases.setCharAt(random.nextInt(bases.length()), 'N');
      }
      reads.add(new Read("r" + i, bases.toString()));
    }
    reads.add(new Read("long", ToyGenome.bases(random, 300)));
    return reads;
  }

  @Test
  void wrappingCasingCompressingAndOrderingChangeNoRow() throws IOException {
    for (int seed = 0; seed < TRIALS; seed++) {
      Random random = new Random(seed);
      List<Read> reads = reads(random);
      String clean = reads.stream().map(r -> ">" + r.id + "\n" + r.bases + "\n").collect(joining());
      List<String> rows =
          predict("--all", Files.writeString(folder.resolve("clean.fa"), clean)).scores();
      Collections.shuffle(reads, random);
      int cut = random.nextInt(reads.size());
      Path first = save(reads.subList(0, cut), random, "first");
      Path second = save(reads.subList(cut, reads.size()), random, "second");
      assertThat(predict("--all", "--threads", 1 + random.nextInt(3), first, second).scores())
          .as("seed %s", seed)
          .isNotEmpty()
          .isEqualTo(
              reads.stream()
                  .flatMap(read -> rows.stream().filter(row -> row.startsWith(read.id + " ")))
                  .toList());
    }
  }

  private Path save(List<Read> reads, Random random, String name) throws IOException {
    boolean fastq = random.nextBoolean();
    String wrapping = "(.{" + (1 + random.nextInt(90)) + "})(?=.)";
    StringBuilder text = new StringBuilder();
    for (Read read : reads) {
      String bases =
          read.bases
              .chars()
              .map(base -> base == 'T' && random.nextBoolean() ? 'U' : base)
              .mapToObj(
                  base ->
                      Character.toString(random.nextBoolean() ? Character.toLowerCase(base) : base))
              .collect(joining());
      text.append(fastq ? "@" : ">").append(read.id).append(" a note\n");
      text.append(bases.replaceAll(wrapping, "$1\n")).append("\n");
      if (fastq) {
        String qualities = "@+>I".repeat(bases.length()).substring(0, bases.length());
        text.append("+\n").append(qualities.replaceAll(wrapping, "$1\n")).append("\n");
      }
    }
    String lineEnd = List.of("\n", "\r\n", "\r").get(random.nextInt(3));
    byte[] bytes = text.toString().replace("\n", lineEnd).getBytes(UTF_8);
    Path file = folder.resolve(name);
    try (OutputStream out =
        switch (random.nextInt(3)) {
          case 0 -> Files.newOutputStream(file);
          case 1 -> new GZIPOutputStream(Files.newOutputStream(file));
          default -> new BlockCompressedOutputStream(file.toFile());
        }) {
      for (int from = 0; from < bytes.length; from += 97) {
        out.write(bytes, from, Math.min(97, bytes.length - from));
        out.flush();
      }
    }
    return file;
  }

  @Test
  void chunkingAndNamingSitesChangeNoRow() {
    var models = List.of(ModelCatalogue.shipped().find(ModelCatalogue.DEFAULT));
    for (int seed = 0; seed < TRIALS; seed++) {
      Random random = new Random(seed);
      Edges edges = Edges.values()[seed % 2];
      LocalScanner scanner =
          new LocalScanner(models, new ScanOptions(true, CutOff.DEFAULT, edges, true), 1);
      List<SequenceRecord> records =
          reads(random).stream().map(r -> new SequenceRecord(r.id, Bases.codes(r.bases))).toList();
      List<Row> whole = rows(scanner, new Chunker(Records.of(records.iterator()), scanner.shape()));
      int flank = scanner.shape().flank();
      ChunkShape small = new ChunkShape(flank, 2 * flank + 2 + random.nextInt(20, 200));
      assertThat(rows(scanner, new Chunker(Records.of(records.iterator()), small)))
          .as("seed %s", seed)
          .isNotEmpty()
          .isEqualTo(whole);

      int oneIn = 1 + random.nextInt(60);
      List<NamedSites> named =
          records.stream()
              .map(
                  r ->
                      new NamedSites(
                          r,
                          IntStream.range(0, r.bases().length)
                              .filter(_ -> random.nextInt(oneIn) == 0)
                              .toArray()))
              .toList();
      assertThat(rows(scanner, new SiteChunker(named.iterator(), small)))
          .as("seed %s", seed)
          .isEqualTo(
              whole.stream()
                  .filter(
                      row ->
                          Arrays.binarySearch(
                                  named.get((int) row.record()).positions(),
                                  (int) row.position() - 1)
                              >= 0)
                  .toList());
    }
  }

  private static List<Row> rows(LocalScanner scanner, Iterator<Chunk> chunks) {
    List<Row> rows = new ArrayList<>();
    chunks.forEachRemaining(chunk -> rows.addAll(scanner.answer(chunk).rows()));
    return rows;
  }
}
