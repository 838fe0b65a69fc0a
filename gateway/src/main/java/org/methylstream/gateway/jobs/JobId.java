package org.methylstream.gateway.jobs;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.time.Instant;
import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.methylstream.gateway.http.Problem;

/**
 * All that a client holds of a job. Whoever has it may read the results, so it is never logged, and
 * Kafka has only its hash.
 *
 * @param offset the job's record lies on {@code jobs} at or soon after this
 * @param expires told by the id itself, so that a job can say it has expired when all else is gone
 */
record JobId(String text, long offset, Instant expires) {
  private static final SecureRandom RANDOM = new SecureRandom();
  private static final int SECRET_BYTES = 16;
  private static final Pattern FORM =
      Pattern.compile("[0-9a-f]{32}-([0-9a-f]{1,15})-([0-9a-f]{1,12})");

  static JobId create(long offset, Instant expires) {
    byte[] secret = new byte[SECRET_BYTES];
    RANDOM.nextBytes(secret);
    return parse(
        "%s-%x-%x".formatted(HexFormat.of().formatHex(secret), offset, expires.getEpochSecond()));
  }

  static JobId parse(String text) {
    Matcher parts = FORM.matcher(text);
    if (!parts.matches()) {
      throw unknown();
    }
    return new JobId(
        text,
        Long.parseLong(parts.group(1), 16),
        Instant.ofEpochSecond(Long.parseLong(parts.group(2), 16)));
  }

  static Problem unknown() {
    return new Problem(404, "there is no such job");
  }

  byte[] key() {
    try {
      return MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8));
    } catch (NoSuchAlgorithmException e) {
      throw new AssertionError(e);
    }
  }

  @Override
  public String toString() {
    return "a job's id";
  }
}
