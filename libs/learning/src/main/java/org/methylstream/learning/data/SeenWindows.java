package org.methylstream.learning.data;

import static org.methylstream.sequence.InputException.quote;

import com.google.common.hash.BloomFilter;
import com.google.common.hash.Funnels;
import com.google.protobuf.ByteString;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.function.Predicate;
import org.methylstream.encoding.Windows;
import org.methylstream.model.Model;
import org.methylstream.sequence.InputException;

/** A Bloom filter of a model's training windows. One new window in 100,000 passes for seen. */
public final class SeenWindows {
  private static final double FALSE_SHARE = 1e-5;

  private SeenWindows() {}

  public static ByteString write(Windows windows) {
    BloomFilter<byte[]> filter =
        BloomFilter.create(Funnels.byteArrayFunnel(), windows.size(), FALSE_SHARE);
    for (int i = 0; i < windows.size(); i++) {
      filter.put(windows.get(i));
    }
    try (ByteString.Output bytes = ByteString.newOutput()) {
      filter.writeTo(bytes);
      return bytes.toByteString();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static Predicate<byte[]> read(Model model) {
    try {
      return BloomFilter.readFrom(
              model.stack().getSeenWindows().newInput(), Funnels.byteArrayFunnel())
          ::mightContain;
    } catch (IOException e) {
      throw new InputException(
          "the model "
              + quote(model.name())
              + " is damaged: its filter of training windows does not read",
          e);
    }
  }
}
