package org.methylstream.bench;

import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.methylstream.encoding.FittedEncoding;
import org.methylstream.encoding.Windows;
import org.methylstream.encoding.tile.Inputs;
import org.methylstream.model.Features;
import org.methylstream.model.Model;
import org.methylstream.model.ModelCatalogue;
import org.methylstream.model.Scores;
import org.methylstream.model.format.BaseModel;
import org.methylstream.model.format.Stack;
import org.methylstream.model.kernel.Panel;
import org.methylstream.sequence.Answer;
import org.methylstream.sequence.Chunk;
import org.methylstream.sequence.Edges;
import org.methylstream.sequence.Piece;
import org.methylstream.sequence.ScanOptions;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** A model's stages, and each base model with its columns, on one chunk of random bases. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@OperationsPerInvocation(Kernels.SITES)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(1)
@SuppressWarnings("NullAway.Init") // JMH fills in the parameters, and then calls the set-up.
public class Kernels {
  static final int SITES = 1 << 15;

  /** A chunk, and what each stage makes of it. */
  @State(Scope.Benchmark)
  public static class Stages {
    @Param(ModelCatalogue.DEFAULT)
    public String model;

    Model loaded;
    Chunk chunk;
    Scores scores;

    @Setup
    public void prepare() {
      loaded = ModelCatalogue.shipped().find(model);
      byte[] bases = new byte[SITES + 2 * loaded.flank()];
      Random random = new Random(1);
      for (int i = 0; i < bases.length; i++) {
        bases[i] = (byte) random.nextInt(4);
      }
      chunk = new Chunk(List.of(Piece.whole("random", 0, bases.length)), bases);
      scores = loaded.score(loaded.encode(chunk, Edges.SKIP));
    }
  }

  /** One base model, and every window of the chunk. */
  @State(Scope.Benchmark)
  public static class Member {
    @Param({"trees", "cnn", "8-mers"})
    public String member;

    Panel panel;
    Inputs inputs;

    @Setup
    public void prepare(Stages stages) {
      Stack stack = stages.loaded.stack();
      BaseModel base = stack.getBaseModels(stages.loaded.card().baseModels().indexOf(member));
      List<FittedEncoding> encodings = stages.loaded.encodings(base);
      panel =
          new Panel(
              stack.getWindow(),
              List.of(base.getForm()),
              List.of(FittedEncoding.concatenate(encodings)));
      inputs =
          Inputs.encode(
              new Windows(
                  stack.getWindow(), stages.chunk.bases(), IntStream.range(0, SITES).toArray()),
              encodings);
    }
  }

  @Benchmark
  public Features encode(Stages stages) {
    return stages.loaded.encode(stages.chunk, Edges.SKIP);
  }

  @Benchmark
  public short[] member(Member member) {
    return member.panel.score(member.inputs);
  }

  @Benchmark
  public Answer combine(Stages stages) {
    return stages.loaded.combine(stages.scores, ScanOptions.DEFAULT);
  }
}
