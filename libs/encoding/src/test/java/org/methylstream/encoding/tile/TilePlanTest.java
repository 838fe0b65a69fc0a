package org.methylstream.encoding.tile;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.methylstream.encoding.Encodings;
import org.methylstream.encoding.Feature;
import org.methylstream.encoding.FittedEncoding;
import org.methylstream.encoding.Windows;

class TilePlanTest {
  /** A lone window takes the scalar kernels and the gathered layout; the rest take the others. */
  @ParameterizedTest
  @CsvSource({"11, 1", "41, 1", "41, 2", "41, 30", "75, 1"})
  void aWindowHasTheSameLevelsAloneAndAmongOthers(int length, int largestStep) {
    Random random = new Random(length + largestStep);
    int[] starts = new int[2500];
    for (int i = 1; i < starts.length; i++) {
      starts[i] = starts[i - 1] + 1 + (random.nextInt(4) == 0 ? random.nextInt(largestStep) : 0);
    }
    byte[] bases = new byte[starts[starts.length - 1] + length];
    for (int i = 0; i < bases.length; i++) {
      bases[i] = (byte) (i % 500 < 90 ? i / 500 % 4 : random.nextInt(4));
    }
    Windows windows = new Windows(length, bases, starts);
    List<FittedEncoding> encodings =
        Encodings.names().stream()
            .map(name -> FittedEncoding.fit(name, windows, new boolean[starts.length], 0))
            .toList();
    TilePlan.Builder builder = new TilePlan.Builder(length);
    for (Feature feature : FittedEncoding.concatenate(encodings)) {
      builder.add(feature.column());
      builder.add(feature.rankColumn());
    }
    TilePlan plan = builder.build();

    byte[][] together = levels(plan, Inputs.encode(windows, encodings), new VectorTrackKernels());

    assertThat(
            Arrays.deepEquals(
                together,
                levels(plan, Inputs.encode(windows, encodings), new ScalarTrackKernels())))
        .isTrue();
    for (int site = 0; site < starts.length; site += 1 + random.nextInt(100)) {
      Inputs alone = Inputs.encode(windows.select(new int[] {site}), encodings);
      assertThat(levels(plan, alone, new ScalarTrackKernels())[0]).isEqualTo(together[site]);
    }
  }

  private static byte[][] levels(TilePlan plan, Inputs inputs, TrackKernels kernels) {
    byte[][] levels = new byte[inputs.size()][plan.columns.size()];
    plan.forEach(
        inputs,
        kernels,
        tile -> {
          for (int site = 0; site < tile.sites(); site++) {
            for (int column = 0; column < plan.columns.size(); column++) {
              levels[tile.first() + site][column] = (byte) tile.level(column, site);
            }
          }
        });
    return levels;
  }
}
