package org.methylstream.sequence.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.methylstream.sequence.Chunk;
import org.methylstream.sequence.ChunkShape;
import org.methylstream.sequence.Piece;

/** A chunk being filled, within its limits. Its buffer grows with the input and is used again. */
public final class ChunkDraft {
  /** The most bytes that a chunk's ids, piece fields and named sites take in a message. */
  public static final int MOST_PIECE_BYTES = 128 * 1024;

  private static final int BYTES_OF_FIELDS = 40;
  private static final int BYTES_OF_NAMED_SITE = 4;

  private final ChunkShape shape;
  private final List<Piece> pieces = new ArrayList<>();
  private byte[] bases = new byte[256];
  private int length;
  private int pieceBytes;

  public ChunkDraft(ChunkShape shape) {
    if (shape.bases() < 2 * shape.flank() + 2) {
      throw new IllegalArgumentException(shape + " has no room for a window and one base more");
    }
    this.shape = shape;
  }

  public boolean isEmpty() {
    return pieces.isEmpty();
  }

  /** Whether a piece of so many bases and named sites fits, whatever its id. */
  public boolean fits(int moreBases, int namedSites) {
    return moreBases <= room()
        && pieceBytes + bytesOf(Records.LONGEST_ID, namedSites) <= MOST_PIECE_BYTES;
  }

  int room() {
    return shape.bases() - length;
  }

  /** Appends bases of the next piece. */
  public void append(byte[] source, int from, int to) {
    reserve(to - from);
    System.arraycopy(source, from, bases, length, to - from);
    length += to - from;
  }

  /** Appends a record's bases until it ends or the chunk is full, and counts them. */
  int append(Records record) {
    int start = length;
    int wanted;
    int read;
    do {
      reserve(1);
      wanted = Math.min(room(), bases.length - length);
      read = record.read(bases, length, wanted);
      length += read;
    } while (read == wanted && room() > 0);
    return length - start;
  }

  /** Describes the bases appended since the last piece. */
  public void add(Piece piece) {
    int[] named = piece.named();
    pieces.add(piece);
    pieceBytes += bytesOf(piece.id().getBytes(UTF_8).length, named == null ? 0 : named.length);
  }

  /** Hands over the chunk and starts an empty one. */
  public Chunk take() {
    Chunk chunk = new Chunk(List.copyOf(pieces), Arrays.copyOf(bases, length));
    pieces.clear();
    length = 0;
    pieceBytes = 0;
    return chunk;
  }

  private void reserve(int more) {
    if (length + more > bases.length) {
      bases = Arrays.copyOf(bases, Math.max(length + more, 2 * bases.length));
    }
  }

  private static int bytesOf(int idBytes, int namedSites) {
    return BYTES_OF_FIELDS + idBytes + BYTES_OF_NAMED_SITE * namedSites;
  }
}
