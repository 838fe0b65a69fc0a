package org.methylstream.genome.annotation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;
import static org.methylstream.sequence.InputException.quote;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.methylstream.genome.Intervals;
import org.methylstream.genome.Locus;
import org.methylstream.genome.Strand;
import org.methylstream.genome.annotation.Feature.Kind;
import org.methylstream.sequence.TooLargeException;
import org.methylstream.sequence.read.Records;
import org.methylstream.sequence.text.Text;

/** Gathers the lines of GTF or GFF3, in any order, into transcripts. */
final class AnnotationReader {
  private static final int LONGEST_LINE = 1 << 20;
  private static final int MOST_IDS = 10_000_000;

  /** Ensembl and RefSeq put the kind of a feature before its id in GFF3, but not in GTF. */
  private static final Pattern KIND_PREFIX =
      Pattern.compile("^(transcript:|gene:|rna-|gene-)(?=.)");

  private final Text text;
  private final Map<Key, Draft> drafts = new LinkedHashMap<>();
  private final Map<String, Heading> headings = new HashMap<>();
  private final Map<String, String> chroms = new HashMap<>();

  /** An id alone is not enough: RefSeq repeats one on X and Y, and among genes that have none. */
  private record Key(String chrom, Strand strand, String geneId, String id) {}

  /** What a line of GFF3 says about the features under it. Any of it may be empty. */
  private record Heading(String parent, String name, String gene, String accession) {
    static final Heading NONE = new Heading("", "", "", "");
  }

  private static final class Draft {
    /** The best kind of line seen so far: exons, else their parts, else the transcript's span. */
    Kind source = Kind.OTHER;

    Intervals.Builder exons = new Intervals.Builder();
    String gene = "";
  }

  private AnnotationReader(Text text) {
    this.text = text;
  }

  /** The transcripts, in the order in which the file first names them. */
  static List<Transcript> read(Text text) {
    AnnotationReader reader = new AnnotationReader(text);
    // GFF3 may end in the genome's own FASTA.
    for (text.skipBlankLines("#");
        text.peek() != Text.END && text.peek() != '>';
        text.skipBlankLines("#")) {
      String line = text.restOfLine(LONGEST_LINE);
      if (!line.startsWith("track ") && !line.startsWith("browser ")) {
        reader.add(Feature.parse(line, text));
      }
    }
    return reader.transcripts();
  }

  /**
   * A gene may have an RNA's type, or CDS lines of its own. With transcripts under it, it is none.
   */
  private List<Transcript> transcripts() {
    Set<String> genes =
        drafts.keySet().stream()
            .map(key -> headings.getOrDefault(key.id(), Heading.NONE).parent())
            .collect(toSet());
    return drafts.entrySet().stream()
        .filter(
            entry -> entry.getValue().source == Kind.EXON || !genes.contains(entry.getKey().id()))
        .map(entry -> finish(entry.getKey(), entry.getValue()))
        .toList();
  }

  private void add(Feature feature) {
    Attributes attributes = feature.attributes();
    if (attributes.isGff3()) {
      addGff3(feature, attributes);
    } else if (feature.kind() != Kind.OTHER) {
      String geneId = attributes.get("gene_id");
      String id = attributes.get("transcript_id");
      extend(feature, geneId, id.isEmpty() && feature.kind() == Kind.PART ? geneId : id);
    }
    if (drafts.size() + headings.size() > MOST_IDS) {
      throw new TooLargeException(text.name() + " has more than " + MOST_IDS + " ids, the limit");
    }
  }

  private void addGff3(Feature feature, Attributes attributes) {
    List<String> parents = attributes.parents();
    if (feature.kind() == Kind.EXON || feature.kind() == Kind.PART) {
      if (parents.isEmpty()) {
        String own = feature.kind() == Kind.PART ? attributes.get("ID") : "";
        extend(feature, "", own.isEmpty() ? attributes.get("transcript_id") : own);
      }
      parents.forEach(parent -> extend(feature, "", parent));
      return;
    }
    String id = attributes.get("ID");
    if (!id.isEmpty()) {
      headings.put(
          id,
          new Heading(
              parents.isEmpty() ? "" : parents.getFirst(),
              attributes.get("Name"),
              attributes.gene(),
              attributes.get("transcript_id")));
      if (feature.kind() == Kind.TRANSCRIPT) {
        extend(feature, "", id);
      }
    }
  }

  private void extend(Feature feature, String geneId, String id) {
    if (id.isEmpty()) {
      if (feature.kind() == Kind.EXON) {
        throw text.error("this exon names no transcript: it has no transcript_id and no Parent");
      }
      return;
    }
    String chrom = chroms.computeIfAbsent(feature.chrom(), name -> name);
    Draft draft = drafts.computeIfAbsent(new Key(chrom, feature.strand(), geneId, id), this::start);
    if (feature.kind().compareTo(draft.source) < 0) {
      draft.source = feature.kind();
      draft.exons = new Intervals.Builder();
      if (draft.gene.isEmpty()) {
        draft.gene = feature.attributes().gene();
      }
    }
    if (feature.kind() == draft.source) {
      draft.exons.add(feature.start(), feature.end());
    }
  }

  private Draft start(Key key) {
    if (key.id().getBytes(UTF_8).length > Records.LONGEST_ID) {
      throw text.error(
          "the id %s is longer than the limit of %s bytes"
              .formatted(quote(key.id()), Records.LONGEST_ID));
    }
    return new Draft();
  }

  private Transcript finish(Key key, Draft draft) {
    Heading own = headings.getOrDefault(key.id(), Heading.NONE);
    Heading above = headings.getOrDefault(own.parent(), Heading.NONE);
    String gene =
        firstOf(
            draft.gene,
            own.gene(),
            above.gene(),
            above.name(),
            key.geneId(),
            withoutKind(own.parent()),
            own.name());
    return new Transcript(
        withoutKind(key.id()),
        firstOf(own.accession(), key.id()),
        new Locus(key.chrom(), key.strand(), draft.exons.build(), gene));
  }

  private static String withoutKind(String id) {
    return KIND_PREFIX.matcher(id).replaceFirst("");
  }

  private static String firstOf(String... names) {
    for (String name : names) {
      if (!name.isEmpty()) {
        return name;
      }
    }
    return "";
  }
}
