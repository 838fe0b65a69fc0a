package org.methylstream.genes.read;

import java.nio.file.Path;
import java.util.List;
import org.methylstream.sequence.InputException;

/** Reads a source of features, whose layout is told from its content. */
public final class FeatureFile {
  private FeatureFile() {}

  public static Triplets read(Path file) {
    try (TextTable table = new TextTable(file)) {
      Triplets triplets = new Triplets(table);
      if (table.header(NetworkFile::isHeader).isPresent()) {
        throw table.error(
            "this is a network, which checks the ranking and so must not shape it; give it with"
                + " --network, and leave it out of --features");
      }
      if (Gmt.suits(file, table)) {
        Gmt.read(table, triplets);
      } else {
        List<String> example = table.sample().getLast();
        table
            .header(row -> EdgeList.isHeader(row, example))
            .ifPresentOrElse(
                header -> EdgeList.read(table, header, triplets),
                () -> WideTable.read(table, triplets));
      }
      if (triplets.size() == 0) {
        throw new InputException(
            file
                + " holds no features. A source is a GMT library, a Harmonizome edge list or"
                + " matrix, or a table with a header, a column of genes and columns of numbers");
      }
      return triplets;
    }
  }
}
