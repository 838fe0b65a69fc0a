package org.methylstream.system;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.zip.GZIPOutputStream;
import org.methylstream.model.LocalScanner;
import org.methylstream.model.Model;
import org.methylstream.model.ModelCatalogue;
import org.methylstream.model.ModelFile;
import org.methylstream.sequence.CutOff;
import org.methylstream.sequence.Edges;
import org.methylstream.sequence.ScanOptions;
import org.methylstream.sequence.read.Chunker;
import org.methylstream.sequence.read.Records;
import org.methylstream.sequence.read.SequenceFiles;
import org.methylstream.sequence.write.RowWriter;
import org.methylstream.sequence.write.TableFormat;

/** Seeded input, and the rows that it gives in this process. */
final class Scans {
  static final Model DEFAULT = ModelCatalogue.shipped().find(ModelCatalogue.DEFAULT);
  static final ScanOptions ALL = new ScanOptions(true, CutOff.DEFAULT, Edges.SKIP, false);

  private Scans() {}

  static String bases(Random random, int length) {
    char[] letters = new char[length];
    for (int i = 0; i < length; i++) {
      letters[i] = random.nextInt(5000) == 0 ? 'N' : "ACGT".charAt(random.nextInt(4));
    }
    return new String(letters);
  }

  /** Records of very different lengths, from below a window to several chunks. */
  static List<String> records(Random random, String idPrefix, int bases) {
    List<String> records = new ArrayList<>();
    int left = bases;
    while (left > 0) {
      int length =
          Math.min(
              left, random.nextInt(10) == 0 ? 41 : (int) Math.pow(10, random.nextDouble(1, 5)));
      records.add(
          ">" + idPrefix + records.size() + " a description\n" + bases(random, length) + "\n");
      left -= length;
    }
    return records;
  }

  static String fasta(long seed, int bases) {
    return String.join("", records(new Random(seed), "tx", bases));
  }

  static String tsv(String fasta, ScanOptions options, Model... models) throws IOException {
    return rows(TableFormat.TSV, new ByteArrayInputStream(fasta.getBytes(UTF_8)), options, models);
  }

  static String rows(TableFormat format, InputStream input, ScanOptions options, Model... models)
      throws IOException {
    RowWriter writer = new RowWriter(format, options.window());
    ByteArrayOutputStream rows = new ByteArrayOutputStream();
    rows.writeBytes(writer.header());
    try (Records records = SequenceFiles.open("input", input);
        LocalScanner scanner =
            new LocalScanner(models.length == 0 ? List.of(DEFAULT) : List.of(models), options, 2)) {
      scanner.scan(
          new Chunker(records, scanner.shape()),
          answer -> writer.render(answer.rows()),
          rows::writeBytes);
    }
    return rows.toString(UTF_8);
  }

  /** A model file that scores as the default does, with another hash. */
  static byte[] variant(String description) {
    var stack = DEFAULT.stack().toBuilder();
    stack.getProvenanceBuilder().setDescription(description);
    return ModelFile.toBytes(stack.build());
  }

  static byte[] gzip(byte[] bytes) throws IOException {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (GZIPOutputStream gzip = new GZIPOutputStream(packed)) {
      gzip.write(bytes);
    }
    return packed.toByteArray();
  }

  /** Shows the first difference, and not megabytes of rows. */
  static void assertSame(String actual, String expected) {
    int at = Arrays.mismatch(actual.toCharArray(), expected.toCharArray());
    if (at >= 0) {
      assertThat(around(actual, at))
          .as("the rows at character %d", at)
          .isEqualTo(around(expected, at));
    }
  }

  private static String around(String text, int at) {
    return text.substring(Math.max(0, at - 200), Math.min(text.length(), at + 200));
  }
}
