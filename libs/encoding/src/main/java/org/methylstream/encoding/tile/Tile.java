package org.methylstream.encoding.tile;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.methylstream.encoding.Column;
import org.methylstream.encoding.Windows;

/**
 * The columns of up to {@link #LANES} consecutive sites. The level of column {@code c} for the
 * tile's site {@code i} is the unsigned byte {@code data()[offsets()[c] + lane(i)]}. Lanes that
 * belong to no site hold arbitrary levels, and all {@link #LANES} may be read.
 */
public final class Tile {
  public static final int LANES = 1024;

  private final TilePlan plan;
  private final Inputs inputs;
  private final TrackKernels kernels;
  private final int[] starts;
  private final int[] laneOfSite = new int[LANES];
  private Layout layout;
  private byte[] data = new byte[0];
  private char @Nullable [] kmers;
  private int first;
  private int sites;

  Tile(TilePlan plan, Inputs inputs, TrackKernels kernels) {
    this.plan = plan;
    this.inputs = inputs;
    this.kernels = kernels;
    this.starts = inputs.windows().starts();
    this.layout = plan.gathered;
  }

  /** The index among all the inputs of the tile's first site. */
  public int first() {
    return first;
  }

  public int sites() {
    return sites;
  }

  public int lanes() {
    return laneOfSite[sites - 1] + 1;
  }

  public int lane(int site) {
    return laneOfSite[site];
  }

  public byte[] data() {
    return data;
  }

  public int[] offsets() {
    return layout.offsets();
  }

  public int level(int column, int site) {
    return Byte.toUnsignedInt(data[layout.offsets()[column] + laneOfSite[site]]);
  }

  /** Where the site's window starts in {@link #kmers}. */
  public int start(int site) {
    return starts[first + site];
  }

  /** {@link Windows#kmers} of all the inputs. */
  public char[] kmers() {
    if (kmers == null) {
      kmers = inputs.windows().kmers();
    }
    return kmers;
  }

  boolean advance() {
    first += sites;
    if (first == starts.length) {
      return false;
    }
    sites = run();
    // Sliding pays for every lane, gathering for every base of every window.
    if (sites > 1
        && sites * 4 >= lanes() * 3
        && (lanes() * 2 > LANES || first + sites == starts.length)) {
      slide();
    } else {
      gather();
    }
    layout.fill(kernels, data, lanes());
    copyReady();
    return true;
  }

  /** Gives lanes to the sites that lie, ascending, within a tile's length of the first. */
  private int run() {
    int count = 1;
    for (; first + count < starts.length; count++) {
      int lane = start(count) - start(0);
      if (lane <= laneOfSite[count - 1] || lane >= LANES) {
        break;
      }
      laneOfSite[count] = lane;
    }
    return count;
  }

  private void slide() {
    use(plan.sliding);
    byte[] bases = inputs.windows().bases();
    int from = start(0);
    int length = lanes() + inputs.windows().length() - 1;
    for (int i = 0; i < length; i++) {
      data[i] = (byte) (bases[from + i] & 3);
    }
  }

  private void gather() {
    use(plan.gathered);
    sites = Math.min(LANES, starts.length - first);
    Arrays.setAll(laneOfSite, site -> site);
    byte[] bases = inputs.windows().bases();
    for (int position = 0; position < inputs.windows().length(); position++) {
      int row = position * layout.stride();
      for (int site = 0; site < sites; site++) {
        data[row + site] = bases[starts[first + site] + position];
      }
    }
  }

  private void use(Layout next) {
    layout = next;
    if (data.length < layout.size()) {
      data = new byte[layout.size()];
    }
  }

  private void copyReady() {
    for (int column = 0; column < plan.columns.size(); column++) {
      if (plan.columns.get(column) instanceof Column.Ready(String source, int index)) {
        byte[] levels = requireNonNull(inputs.ready().get(source), source);
        int from = index * starts.length + first;
        int to = layout.offsets()[column];
        for (int site = 0; site < sites; site++) {
          data[to + laneOfSite[site]] = levels[from + site];
        }
      }
    }
  }
}
