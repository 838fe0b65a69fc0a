package org.methylstream.encoding;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.methylstream.sequence.InputException;

/** The catalogue of encodings. */
public final class Encodings {
  private static final Map<String, Encoding> BY_NAME = new LinkedHashMap<>();

  static {
    BY_NAME.put("binary", PerToken.oneHot(1));
    BY_NAME.put("ps2", PerToken.oneHot(2));
    BY_NAME.put("dbe", PerToken.PAIR_BITS);
    BY_NAME.put("ncp", PerToken.CHEMISTRY);
    BY_NAME.put("eiip", PerToken.POTENTIAL);
    BY_NAME.put("anf", new Anf());
    BY_NAME.put("ncp-nd", new NcpNd());
    BY_NAME.put("enac", new Enac());
    BY_NAME.put("nac", Composition.kmers(1));
    BY_NAME.put("dnc", Composition.kmers(2));
    BY_NAME.put("tnc", Composition.kmers(3));
    BY_NAME.put("kmer", Composition.kmers(4));
    BY_NAME.put("nps", Composition.pairs(3));
    BY_NAME.put("cksnap", Composition.pairs(5));
    BY_NAME.put("rckmer", new RcKmer());
    BY_NAME.put("pseeiip", new PseEiip());
    BY_NAME.put("mismatch", new Mismatch());
    BY_NAME.put("z-curve-9", new ZCurve(0, 3));
    BY_NAME.put("z-curve-12", new ZCurve(1, 1));
    BY_NAME.put("z-curve-36", new ZCurve(1, 3));
    BY_NAME.put("z-curve-48", new ZCurve(2, 1));
    BY_NAME.put("z-curve-144", new ZCurve(2, 3));
    BY_NAME.put("ctd", new Ctd());
    BY_NAME.put("pseknc", new PseKnc());
    BY_NAME.put("asdc", new Asdc());
    BY_NAME.put("mmi", new Mmi());
    BY_NAME.put("bpb", new Bpb());
    BY_NAME.put("npps", new Npps());
    BY_NAME.put("w2v", new Word2Vec());
    BY_NAME.put("flanks", new Flanks());
  }

  private Encodings() {}

  public static List<String> names() {
    return List.copyOf(BY_NAME.keySet());
  }

  /** Whether the encoding's values depend on training windows. */
  public static boolean isTrained(String name) {
    return get(name) instanceof Encoding.Trained;
  }

  /** The catalogue's spelling of a name typed in any case. */
  public static String canonical(String name) {
    String canonical = name.toLowerCase(Locale.ROOT).replace('_', '-');
    get(canonical);
    return canonical;
  }

  static Encoding get(String name) {
    Encoding encoding = BY_NAME.get(name);
    if (encoding == null) {
      throw new InputException(
          "there is no encoding '%s'; choose from %s".formatted(name, String.join(", ", names())));
    }
    return encoding;
  }
}
