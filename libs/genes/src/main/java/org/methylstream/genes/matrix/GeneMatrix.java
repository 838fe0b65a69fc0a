package org.methylstream.genes.matrix;

import com.google.common.collect.Comparators;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.methylstream.genes.read.Aliases;
import org.methylstream.genes.read.Triplets;
import org.methylstream.sequence.TooLargeException;

/**
 * Genes by features, stored gene by gene: a gene's entries run from {@link #from} up to {@link
 * #to}, in the order of their features. Genes, sources and each source's features are sorted by
 * name, so the order of files and of their rows has no effect.
 */
public final class GeneMatrix {
  /** The level of the value 1. */
  public static final int ONE = Byte.MAX_VALUE;

  private final List<String> genes;
  private final Map<String, Integer> geneOfKey = new HashMap<>();
  private final List<Source> sources;
  private final List<String> features = new ArrayList<>();
  private final int[] sourceOfFeature;
  private final int[] starts;
  private final int[] columns;
  private final byte[] levels;
  private final Moments moments;

  GeneMatrix(List<Block> blocks) {
    sources = blocks.stream().map(Block::source).toList();
    long values = sources.stream().mapToLong(Source::values).sum();
    blocks.forEach(block -> features.addAll(block.features()));
    genes = genesOf(blocks);
    if (values > Triplets.MOST_VALUES
        || features.size() > Triplets.MOST_FEATURES
        || genes.size() > Triplets.MOST_IDENTIFIERS) {
      throw new TooLargeException(
          "the sources have %s genes, %s features and %s values; the limits are %s, %s and %s"
              .formatted(
                  genes.size(),
                  features.size(),
                  values,
                  Triplets.MOST_IDENTIFIERS,
                  Triplets.MOST_FEATURES,
                  Triplets.MOST_VALUES));
    }
    genes.forEach(gene -> geneOfKey.put(Aliases.key(gene), geneOfKey.size()));
    sourceOfFeature = new int[features.size()];
    starts = new int[genes.size() + 1];
    columns = new int[(int) values];
    levels = new byte[columns.length];
    fill(blocks);
    moments = Moments.of(this, IntStream.range(0, genes.size()).toArray());
  }

  /** Of spellings that differ in case, the last in sorted order: C7orf60, and not C7ORF60. */
  private static List<String> genesOf(List<Block> blocks) {
    Map<String, String> spellings = new HashMap<>();
    for (Block block : blocks) {
      block.genes().forEach(gene -> spellings.merge(Aliases.key(gene), gene, Comparators::max));
    }
    return List.copyOf(new TreeMap<>(spellings).values());
  }

  private void fill(List<Block> blocks) {
    List<int[]> genesOfRows =
        blocks.stream()
            .map(block -> block.genes().stream().mapToInt(this::find).toArray())
            .toList();
    for (int source = 0; source < blocks.size(); source++) {
      int[] rows = blocks.get(source).rows();
      int[] geneOfRow = genesOfRows.get(source);
      for (int at = 0; at < sources.get(source).values(); at++) {
        starts[geneOfRow[rows[at]] + 1]++;
      }
    }
    Arrays.parallelPrefix(starts, Integer::sum);
    int[] next = starts.clone();
    int feature = 0;
    for (int source = 0; source < blocks.size(); source++) {
      Block block = blocks.get(source);
      int[] geneOfRow = genesOfRows.get(source);
      for (int own = 0; own < block.features().size(); own++, feature++) {
        sourceOfFeature[feature] = source;
        for (int at = block.starts()[own]; at < block.starts()[own + 1]; at++) {
          int entry = next[geneOfRow[block.rows()[at]]]++;
          columns[entry] = feature;
          levels[entry] = block.levels()[at];
        }
      }
    }
  }

  public List<String> genes() {
    return genes;
  }

  /** The number of the gene with this approved symbol, in any case, or -1. */
  public int find(String symbol) {
    return geneOfKey.getOrDefault(Aliases.key(symbol), -1);
  }

  public List<Source> sources() {
    return sources;
  }

  public int width() {
    return features.size();
  }

  public String featureName(int feature) {
    return features.get(feature);
  }

  public int sourceOf(int feature) {
    return sourceOfFeature[feature];
  }

  public String sourceName(int feature) {
    return sources.get(sourceOf(feature)).name();
  }

  /** Over all the genes. */
  public Moments moments() {
    return moments;
  }

  /** How many features the gene has a value for. */
  public int annotations(int gene) {
    return to(gene) - from(gene);
  }

  public int from(int gene) {
    return starts[gene];
  }

  public int to(int gene) {
    return starts[gene + 1];
  }

  public int featureAt(int entry) {
    return columns[entry];
  }

  /** From -1 to 1, and never 0. */
  public double valueAt(int entry) {
    return levels[entry] * (1.0 / ONE);
  }

  public int levelAt(int entry) {
    return levels[entry];
  }

  public double value(int gene, int feature) {
    int entry = Arrays.binarySearch(columns, from(gene), to(gene), feature);
    return entry < 0 ? 0 : valueAt(entry);
  }
}
