package org.methylstream.bench;

import static org.methylstream.encoding.tile.Species.BYTES;

import java.util.concurrent.TimeUnit;
import jdk.incubator.vector.ByteVector;
import jdk.incubator.vector.VectorOperators;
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

/** The core's limit for the kernels: the time to read a kibibyte from each level of its cache. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@OperationsPerInvocation(Loads.KIBIBYTES)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(1)
@State(Scope.Benchmark)
public class Loads {
  static final int KIBIBYTES = 4096;

  @Param({"16", "256", "4096"})
  public int tableKibibytes;

  private byte[] table = {};

  @Setup
  public void prepare() {
    table = new byte[1024 * tableKibibytes];
  }

  @Benchmark
  public int read() {
    int sum = 0;
    for (int done = 0; done < KIBIBYTES; done += tableKibibytes) {
      sum += sum(table);
    }
    return sum;
  }

  private static byte sum(byte[] table) {
    ByteVector even = ByteVector.zero(BYTES);
    ByteVector odd = even;
    for (int i = 0; i < table.length; i += 2 * BYTES.length()) {
      even = even.add(ByteVector.fromArray(BYTES, table, i));
      odd = odd.add(ByteVector.fromArray(BYTES, table, i + BYTES.length()));
    }
    return even.add(odd).reduceLanes(VectorOperators.ADD);
  }
}
