package org.methylstream.genome;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Named.named;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import htsjdk.samtools.SAMFileWriter;
import htsjdk.samtools.SAMFileWriterFactory;
import htsjdk.samtools.SamInputResource;
import htsjdk.samtools.SamReader;
import htsjdk.samtools.SamReaderFactory;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.methylstream.genome.annotation.Annotation;
import org.methylstream.genome.annotation.TranscriptSurvey;
import org.methylstream.genome.annotation.Transcripts;
import org.methylstream.genome.reads.InputRecords;
import org.methylstream.genome.sites.RecordSites;
import org.methylstream.genome.sites.SiteList;
import org.methylstream.genome.sites.TranscriptSites;
import org.methylstream.genome.variants.VariantSurvey;
import org.methylstream.genome.variants.Variants;
import org.methylstream.sequence.ChunkShape;
import org.methylstream.sequence.InputException;
import org.methylstream.sequence.read.Records;
import org.methylstream.sequence.table.LabelledTable;
import org.methylstream.sequence.text.Input;

/**
 * Damages a good file of each kind in seeded ways, and follows it as far as its chunks. Each must
 * end in a result or in an error that says something, within the module's cap on the heap.
 */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class FuzzTest {
  private static final int TRIALS = Integer.getInteger("fuzz.trials", 4000);
  private static final List<String> TOKENS =
      List.of(
          "\t",
          "\n",
          "\r",
          " ",
          ",",
          ";",
          "\"",
          "=",
          "%",
          "%zz",
          "#",
          ">",
          "@",
          "+",
          "-",
          ".",
          "*",
          "|",
          "0",
          "-1",
          "2147000000",
          "2146999999",
          "2147483648",
          "99999999999999999999",
          "9e+09",
          "\0",
          "\u00ff\u00ff\u00ff\u007f",
          "\u00ff\u00ff\u00ff\u00ff",
          "\u00ef\u00bb\u00bf",
          "\u00e2",
          "A".repeat(3000),
          "1,".repeat(3000));

  private static final String GENOME =
      ">chr1 a note\n" + "ACGTTGCAAC\n".repeat(20) + ">t2.1|g\nACGUN\n";
  private static final String FASTQ =
      "@r1 x\nACGU\nAC\n+r1\n@III\n+I\n@r2\n\n+\n\n@r3\nacgtn\n+\nIIIII\n";
  private static final String SAM =
      """
      @HD\tVN:1.6
      @SQ\tSN:chr1\tLN:200
      r1\t16\tchr1\t1\t60\t5M\t*\t0\t0\tACGTN\tIIIII\tNM:i:0
      r1\t256\tchr1\t9\t0\t5M\t*\t0\t0\t*\t*
      """;
  private static final String GTF =
      """
      1\t.\ttranscript\t11\t150\t.\t-\t.\tgene_id "g"; transcript_id "t1";
      1\t.\texon\t11\t60\t.\t-\t.\tgene_id "g"; transcript_id "t1"; gene_name "G";
      1\t.\texon\t101\t150\t.\t-\t.\tgene_id "g"; transcript_id "t1";
      1\t.\tCDS\t1\t5\t.\t+\t0\tgene_id "g"; transcript_id "t2";
      """;
  private static final String GFF3 =
      """
      ##gff-version 3
      1\t.\tgene\t11\t150\t.\t+\t.\tID=gene:g;Name=G%2C1
      1\t.\tmRNA\t11\t150\t.\t+\t.\tID=transcript:t1;Parent=gene:g
      1\t.\texon\t11\t60\t.\t+\t.\tParent=transcript:t1,t2
      """;
  private static final String BED =
      "track x\n1\t30\t31\n1\t5\t190\tn\t0\t-\t5\t5\t0\t2\t10,20,\t0,165,\nt1 3 4 n 0 +\n";
  private static final String VCF =
      "##x\n#CHROM\tPOS\n1\t11\trs1\tA\tC,G\t.\n1\t102\t.\tCG\tCA,C\nchr1\t200\t.\tC\t<DEL>\n";
  private static final String TABLE =
      "A title\n\"\";\"Label\";\"seq\"\n\"1\";TRUE;\"ACGUACGUACGUACGUA\"\n;;\n2;FALSE;ACGUACGUACGUACGUU\n";

  private static final Remarks UNHEARD =
      new Remarks() {
        @Override
        public void note(String line) {}

        @Override
        public void warn(String line) {}

        @Override
        public void unscored(String sequence, long first, long last, Strand strand, String why) {}
      };

  interface Parser {
    void parse(String content) throws IOException;
  }

  static Stream<Arguments> parsers() throws IOException {
    Parser sequences = surveying(file -> new RecordSurvey(records(file)));
    Parser annotation =
        surveying(file -> new TranscriptSurvey(transcripts(file, GENOME), new Loci()));
    byte[] bam = bam();
    byte[] unpackedBam = new GZIPInputStream(new ByteArrayInputStream(bam)).readAllBytes();
    return Stream.of(
        kind("FASTA", GENOME, sequences),
        kind("bare sequence", "1 acgtt gcaac\n11 acgtt\n", sequences),
        kind("FASTQ", FASTQ, sequences),
        kind("SAM", SAM, sequences),
        kind("bgzip", new String(bam, ISO_8859_1), sequences),
        kind("BAM", new String(unpackedBam, ISO_8859_1), sequences),
        kind("GTF", GTF, annotation),
        kind("GFF3", GFF3, annotation),
        kind("annotated FASTA", GENOME, surveying(file -> variants(VCF, file))),
        kind(
            "BED",
            BED,
            surveying(
                file -> new RecordSites(SiteList.read(input(file)), records(GENOME), new Loci()))),
        kind(
            "BED on transcripts",
            BED,
            surveying(
                file ->
                    new TranscriptSites(
                        SiteList.read(input(file)), transcripts(GTF, GENOME), new Loci()))),
        kind("VCF", VCF, surveying(file -> variants(file, GENOME))),
        kind("labelled table", TABLE, file -> LabelledTable.read(input(file))));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("parsers")
  void aDamagedFileGivesAResultOrAClearError(String good, Parser parser) throws IOException {
    parser.parse(good);
    int refused = 0;
    for (int seed = 0; seed < TRIALS; seed++) {
      try {
        parser.parse(damage(good, new Random(seed * 0x9e3779b97f4a7c15L)));
      } catch (InputException e) {
        assertThat(e.getMessage())
            .as("seed %s", seed)
            .contains("fuzzed")
            .doesNotContain("null", "\n", "\0")
            .hasSizeLessThan(1200);
        refused++;
      } catch (RuntimeException | OutOfMemoryError | StackOverflowError e) {
        throw new AssertionError("seed " + seed, e);
      }
    }
    assertThat(refused).isStrictlyBetween(0, TRIALS);
  }

  private static String damage(String good, Random random) {
    StringBuilder text = new StringBuilder(good);
    for (int edits = 1 + random.nextInt(4); edits > 0 && !text.isEmpty(); edits--) {
      int from = random.nextInt(text.length());
      int to = Math.min(text.length(), from + random.nextInt(random.nextBoolean() ? 5 : 60));
      switch (random.nextInt(8)) {
        case 0 -> text.setLength(from);
        case 1 -> text.delete(from, to);
        case 2 -> text.insert(random.nextInt(text.length()), text.substring(from, to));
        case 3, 4 -> text.setCharAt(from, (char) random.nextInt(256));
        default ->
            text.replace(from, Math.min(to, from + 4), TOKENS.get(random.nextInt(TOKENS.size())));
      }
    }
    return text.toString();
  }

  private static Arguments kind(String name, String good, Parser parser) {
    return arguments(named(name, good), parser);
  }

  private static Parser surveying(Function<String, Survey> open) {
    return content -> {
      Survey survey = open.apply(content);
      survey
          .chunks(new ChunkShape(20, 100))
          .forEachRemaining(chunk -> assertThat(chunk.pieces()).isNotEmpty());
      survey.conclude(UNHEARD);
    };
  }

  private static Input input(String content) {
    return new Input("fuzzed", new ByteArrayInputStream(content.getBytes(ISO_8859_1)));
  }

  private static Records records(String content) {
    return new InputRecords(List.of(input(content)).iterator());
  }

  private static Transcripts transcripts(String annotation, String genome) {
    return new Transcripts(Annotation.read(input(annotation)), records(genome));
  }

  private static Survey variants(String vcf, String genome) {
    Annotation annotation = Annotation.read(input(GTF));
    return new VariantSurvey(Variants.read(input(vcf), annotation), annotation, records(genome));
  }

  private static byte[] bam() throws IOException {
    ByteArrayOutputStream bam = new ByteArrayOutputStream();
    try (SamReader sam = SamReaderFactory.make().open(SamInputResource.of(input(SAM).stream()));
        SAMFileWriter writer =
            new SAMFileWriterFactory().makeBAMWriter(sam.getFileHeader(), true, bam)) {
      sam.forEach(writer::addAlignment);
    }
    return bam.toByteArray();
  }
}
