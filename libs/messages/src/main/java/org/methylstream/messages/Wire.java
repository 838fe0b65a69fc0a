package org.methylstream.messages;

import com.google.protobuf.InvalidProtocolBufferException;
import com.google.protobuf.Parser;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.methylstream.messages.wire.Job;
import org.methylstream.sequence.InputException;

/** The format version, and the checks that every internal message passes before it is used. */
public final class Wire {
  public static final int VERSION = 1;

  /** The longest request id: a topic's name, a partition and an offset. */
  private static final int LONGEST_REQUEST = 300;

  private static final Pattern REQUEST = Pattern.compile("[\\w./-]{1," + LONGEST_REQUEST + "}");

  private Wire() {}

  /**
   * @throws InputException if the bytes are no message of a version that this release knows
   */
  static <T> T parse(Parser<T> parser, ToIntFunction<T> version, byte @Nullable [] bytes) {
    if (bytes == null) {
      throw malformed("it has no value");
    }
    T message;
    try {
      message = parser.parseFrom(bytes);
    } catch (InvalidProtocolBufferException e) {
      throw new InputException("the message is malformed: it is not Protobuf of this topic", e);
    }
    int found = version.applyAsInt(message);
    require(found != 0, "it has no format version");
    if (found < 0 || found > VERSION) {
      throw new InputException(
          "the message has format version %d, and this release reads up to %d; upgrade it"
              .formatted(found, VERSION));
    }
    return message;
  }

  public static Job job(byte @Nullable [] bytes) {
    Job job = parse(Job.parser(), Job::getVersion, bytes);
    requireRequest(job.getRequest());
    require(job.getModelsCount() > 0 && job.getExpiresMillis() > 0, "it is not a whole job");
    return job;
  }

  /** Request ids go into logs as they are. */
  static void requireRequest(String request) {
    require(REQUEST.matcher(request).matches(), "it has no request id");
  }

  static void require(boolean condition, String otherwise) {
    if (!condition) {
      throw malformed(otherwise);
    }
  }

  static InputException malformed(String problem) {
    return new InputException("the message is malformed: " + problem);
  }
}
