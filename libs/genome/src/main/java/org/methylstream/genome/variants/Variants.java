package org.methylstream.genome.variants;

import static org.methylstream.genome.Remarks.count;
import static org.methylstream.sequence.InputException.quote;

import org.jspecify.annotations.Nullable;
import org.methylstream.genome.Coordinates;
import org.methylstream.genome.Examples;
import org.methylstream.genome.Names;
import org.methylstream.genome.Remarks;
import org.methylstream.genome.annotation.Annotation;
import org.methylstream.sequence.Bases;
import org.methylstream.sequence.InputException;
import org.methylstream.sequence.TooLargeException;
import org.methylstream.sequence.read.Letters;
import org.methylstream.sequence.text.Input;
import org.methylstream.sequence.text.Text;

/** The variants of a VCF file. Only its first five columns count, and each ALT counts by itself. */
public final class Variants {
  private static final int LONGEST_CELL = 1 << 24;
  private static final int MOST_LINES = 200_000_000;

  private final String name;
  private final Annotation annotation;
  private final Names<OnChromosome> chromosomes = new Names<>();
  private long singleBase;
  private long otherKinds;

  private Variants(String name, Annotation annotation) {
    this.name = name;
    this.annotation = annotation;
  }

  /** Reads plain or gzip VCF, in any order, and keeps in full only what lies in an exon. */
  public static Variants read(Input input, Annotation annotation) {
    Variants variants = new Variants(input.name(), annotation);
    try (Text text = new Text(input)) {
      for (text.skipBlankLines("#"); text.peek() != Text.END; text.skipBlankLines("#")) {
        variants.readLine(text);
        text.nextLine();
      }
    }
    variants.chromosomes.values().forEach(OnChromosome::sort);
    if (!variants.chromosomes.values().isEmpty()
        && variants.chromosomes.values().stream().noneMatch(OnChromosome::isAnnotated)) {
      throw variants.mismatch(annotation.name(), annotation.chromosomeNames());
    }
    return variants;
  }

  private void readLine(Text text) {
    if (text.line() > MOST_LINES) {
      throw new TooLargeException(name + " has more than " + MOST_LINES + " lines, the limit");
    }
    String chrom = cell("CHROM", text);
    if (chrom.equals("CHROM") || chrom.equals("#CHROM")) {
      return;
    }
    // Position 0 stands for a telomere, and is no base.
    int position = Coordinates.parse(cell("POS", text), 0, "position (column 2)", text) - 1;
    String id = cell("ID", text);
    String ref = cell("REF", text);
    String alts = cell("ALT", text);
    if (!ref.chars().allMatch(Letters::isNucleotide)) {
      throw text.error("REF (column 4) is " + quote(ref) + "; it must be bases");
    }
    if (ref.length() > Coordinates.LAST - position) {
      throw text.error("REF runs past the largest position, " + Coordinates.LAST);
    }
    OnChromosome on = chromosomes.add(chrom, _ -> new OnChromosome(chrom, annotation.exons(chrom)));
    int checked = -1;
    for (String alt : alts.split(",", -1)) {
      int change = position < 0 ? -1 : onlyChange(ref, alt);
      int at = Math.max(change, 0);
      if (position >= 0 && at != checked) {
        on.expect(position + at, Bases.code(ref.charAt(at)), text.line());
        checked = at;
      }
      if (change < 0) {
        otherKinds++;
      } else {
        singleBase++;
        on.add(
            new Variant(
                position + at,
                id.equals(".") ? "" : id,
                Bases.code(ref.charAt(at)),
                Bases.code(alt.charAt(at)),
                text.line()));
      }
    }
  }

  private static String cell(String column, Text text) {
    text.skipSpaces();
    String cell = text.word(LONGEST_CELL, column);
    if (cell.isEmpty()) {
      throw text.error(
          column + " is missing. VCF starts with CHROM, POS, ID, REF and ALT, with tabs between");
    }
    return cell.indexOf('"') < 0 || cell.length() < 3 ? cell : cell.replaceAll("^\"|\"$", "");
  }

  /** Where two alleles differ, if in just one base; else -1. Beside a deletion, A>G is AT>GT. */
  private static int onlyChange(String ref, String alt) {
    if (ref.length() != alt.length()) {
      return -1;
    }
    int change = -1;
    for (int i = 0; i < ref.length(); i++) {
      byte from = Bases.code(ref.charAt(i));
      byte to = Bases.code(alt.charAt(i));
      if (from == Bases.OTHER || to == Bases.OTHER || (from != to && change >= 0)) {
        return -1;
      }
      change = from == to ? change : i;
    }
    return change;
  }

  /** The variants on a chromosome that the input has. */
  @Nullable OnChromosome find(String chromosome) {
    OnChromosome on = chromosomes.find(chromosome);
    if (on != null) {
      on.markFound();
    }
    return on;
  }

  /** The error for a variant whose REF is not what the input has, which {@code found} says. */
  InputException disagreement(long line, String chrom, int position, int ref, String found) {
    return InputException.at(
        name,
        line,
        "REF is %s at %s position %s, but %s. Are both files of the same assembly?"
            .formatted(Variant.letter(ref), quote(chrom), position + 1, found));
  }

  private InputException mismatch(String other, Examples itsNames) {
    return new InputException(
        "no chromosome in %s matches one in %s. The first has %s; the second has %s. Rename one side"
            .formatted(name, other, chromosomes.examples(), itsNames));
  }

  void conclude(Remarks remarks, Examples inputNames) {
    Examples absent = new Examples();
    long scored = 0;
    for (OnChromosome on : chromosomes.values()) {
      scored += on.scored();
      if (!on.isFound()) {
        absent.add(on.name());
      }
    }
    if (absent.count() > 0 && absent.count() == chromosomes.values().size()) {
      throw mismatch("the input", inputNames);
    }
    remarks.note(
        "%s scored, %s in no transcript of the input, %s skipped as not single-base"
            .formatted(
                count(scored, "variant"),
                count(singleBase - scored, "variant"),
                count(otherKinds, "variant")));
    if (absent.count() > 0) {
      remarks.warn(
          "%s of %s not in the input: %s"
              .formatted(count(absent.count(), "chromosome"), name, absent));
    }
  }
}
