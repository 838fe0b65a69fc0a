package org.methylstream.model;

import org.methylstream.sequence.Bases;

/** Recognises the start of the Illumina adapter just after a site, an artefact of Nm-seq. */
public final class Adapter {
  public static final String LETTERS = "AGAUCGGAAG";
  public static final int FEWEST_MATCHES = 6;
  private static final byte[] MOTIF = Bases.codes(LETTERS);

  /** How many bases after the site it reads. */
  public static final int LENGTH = 10;

  private Adapter() {}

  /** Whether the ten bases after {@code site} match the adapter in six places or more. */
  public static boolean follows(byte[] bases, int site) {
    return matches(bases, site) >= FEWEST_MATCHES;
  }

  public static int matches(byte[] bases, int site) {
    int matches = 0;
    for (int i = 0; i < LENGTH; i++) {
      matches += ((bases[site + 1 + i] ^ MOTIF[i]) - 1) >>> 31;
    }
    return matches;
  }
}
