package org.methylstream.genome.variants;

/**
 * A change of one base, on the forward strand.
 *
 * @param position 0-based
 * @param id the VCF file's; empty where it gives none
 * @param line where that file has it
 */
record Variant(int position, String id, byte ref, byte alt, long line) {
  /** A base's letter as VCF writes it. */
  static char letter(int base) {
    return "ACGTN".charAt(base);
  }
}
