package org.methylstream.encoding;

import java.util.List;
import java.util.stream.Stream;

/** Each base's three chemical properties, then its accumulated frequency. */
record NcpNd() implements Encoding {
  @Override
  public List<Feature> features(int window, double[] state) {
    return PerToken.byPosition(
        window,
        position ->
            Stream.concat(PerToken.CHEMISTRY.at(position).stream(), Stream.of(Anf.at(position)))
                .toList());
  }
}
