package org.methylstream.model.kernel;

import static org.methylstream.model.kernel.Shapes.require;

import com.google.protobuf.ByteString;
import java.util.ArrayList;
import java.util.List;
import org.methylstream.encoding.Feature;
import org.methylstream.encoding.tile.Tile;
import org.methylstream.encoding.tile.TilePlan;

/**
 * Squared Euclidean distances from sites to references. References are taken a block at a time, so
 * that a block's table stays in the cache while a whole tile of sites reads it.
 */
public final class Distances {
  public static final int BLOCK = 64;

  private final ColumnRows rows;
  private final ByteString references;
  private final int count;
  private final Lazy<List<Block>> blocks = new Lazy<>(this::blocks);

  /** Takes the distances from a site to a block of references. Past the last they mean nothing. */
  @FunctionalInterface
  public interface Reader {
    void read(int site, int firstReference, float[] distances);
  }

  /**
   * @param table for a scaled row, -2 times each reference's value; else its distance to the level
   * @param squares each reference's sum of squares over the scaled rows
   */
  private record Block(float[] table, float[] squares) {}

  /**
   * Asks for the features' columns.
   *
   * @param references the levels of {@code count} references, one column after another
   */
  public Distances(
      List<Feature> features, ByteString references, int count, TilePlan.Builder columns) {
    this.rows = new ColumnRows(features, columns);
    this.references = references;
    this.count = count;
    require(count > 0 && references.size() == (long) count * rows.groups.size(), "the references");
    for (int g = 0; g < rows.groups.size(); g++) {
      for (int reference = 0; reference < count; reference++) {
        require(level(g, reference) < rows.groups.get(g).levels(), "the references");
      }
    }
  }

  public void forEach(Tile tile, FloatKernels kernels, Reader reader) {
    Choice[] choices = new Choice[tile.sites()];
    float[] squares = new float[choices.length];
    for (int site = 0; site < choices.length; site++) {
      choices[site] = new Choice(rows.groups.size());
      squares[site] = rows.choose(tile, site, BLOCK, choices[site]);
    }
    float[] distances = new float[BLOCK];
    int first = 0;
    for (Block block : blocks.get()) {
      for (int site = 0; site < choices.length; site++) {
        start(block.squares, squares[site], distances);
        kernels.addRows(block.table, choices[site], distances, 0, BLOCK);
        reader.read(site, first, distances);
      }
      first += BLOCK;
    }
  }

  private static void start(float[] references, float site, float[] distances) {
    for (int i = 0; i < BLOCK; i++) {
      distances[i] = references[i] + site;
    }
  }

  private int level(int group, int reference) {
    return Byte.toUnsignedInt(references.byteAt(group * count + reference));
  }

  private List<Block> blocks() {
    List<Block> all = new ArrayList<>();
    for (int first = 0; first < count; first += BLOCK) {
      all.add(new Block(new float[rows.rows() * BLOCK], new float[BLOCK]));
    }
    for (int g = 0; g < rows.groups.size(); g++) {
      ColumnGroup group = rows.groups.get(g);
      float[][] between = ColumnRows.isScaled(group) ? null : betweenLevels(group);
      for (int reference = 0; reference < count; reference++) {
        Block block = all.get(reference / BLOCK);
        int cell = rows.firstRow(g) * BLOCK + reference % BLOCK;
        if (between == null) {
          float value = (float) group.values()[0][level(g, reference)];
          block.table[cell] = -2 * value;
          block.squares[reference % BLOCK] += value * value;
        } else {
          float[] toLevel = between[level(g, reference)];
          for (int level = 0; level < toLevel.length; level++) {
            block.table[cell + level * BLOCK] = toLevel[level];
          }
        }
      }
    }
    return all;
  }

  private static float[][] betweenLevels(ColumnGroup group) {
    float[][] between = new float[group.levels()][group.levels()];
    for (double[] values : group.values()) {
      for (int a = 0; a < between.length; a++) {
        for (int b = 0; b < between.length; b++) {
          between[a][b] += (float) ((values[a] - values[b]) * (values[a] - values[b]));
        }
      }
    }
    return between;
  }
}
