package org.methylstream.encoding.tile;

import jdk.incubator.vector.VectorShape;
import jdk.incubator.vector.VectorSpecies;

/**
 * The vectors that every kernel uses: the processor's widest. The tests also ask for a width that
 * it lacks, which Java then emulates, slowly.
 */
public final class Species {
  private static final VectorShape SHAPE =
      VectorShape.forBitSize(
          Integer.getInteger(
              "methylstream.vector.bits", VectorShape.preferredShape().vectorBitSize()));

  public static final VectorSpecies<Byte> BYTES = VectorSpecies.of(byte.class, SHAPE);
  public static final VectorSpecies<Short> SHORTS = VectorSpecies.of(short.class, SHAPE);
  public static final VectorSpecies<Float> FLOATS = VectorSpecies.of(float.class, SHAPE);

  private Species() {}
}
