package org.methylstream.model;

import static org.methylstream.sequence.InputException.quote;

import com.google.protobuf.ByteString;
import com.google.protobuf.InvalidProtocolBufferException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import org.methylstream.model.format.Envelope;
import org.methylstream.model.format.Stack;
import org.methylstream.sequence.InputException;
import org.methylstream.sequence.TooLargeException;

/** Reads and writes model files: a checksummed, versioned envelope around a {@link Stack}. */
public final class ModelFile {
  public static final String SUFFIX = ".model";

  private static final String FORMAT = "methylstream-model";
  private static final int VERSION = 1;
  private static final long LARGEST = 1L << 30;

  private ModelFile() {}

  /** Reads a model, which takes its name from the file's. */
  public static Model read(Path file) {
    try {
      if (Files.size(file) > LARGEST) {
        throw new TooLargeException(file + " is larger than a model file may be (1 GiB)");
      }
      return open(name(file), content(file, Files.readAllBytes(file)));
    } catch (NoSuchFileException e) {
      throw new InputException("there is no model file " + file, e);
    } catch (InvalidProtocolBufferException e) {
      throw new InputException(file + " is not a model file, or is cut short; copy it again", e);
    } catch (IOException e) {
      throw new InputException("cannot read the model file " + file + ": " + e.getMessage(), e);
    }
  }

  private static Model open(String name, ByteString content) throws InvalidProtocolBufferException {
    try {
      return new Model(name, hash(name, content), Stack.parseFrom(content));
    } catch (IllegalArgumentException | IndexOutOfBoundsException | InputException e) {
      throw new InputException(
          "the model %s is damaged: %s".formatted(quote(name + SUFFIX), e.getMessage()), e);
    }
  }

  private static ByteString content(Path file, byte[] bytes) throws InvalidProtocolBufferException {
    Envelope envelope = Envelope.parseFrom(bytes);
    if (!envelope.getFormat().equals(FORMAT)) {
      throw new InputException(file + " is not a model file; `methylstream train` writes one");
    }
    if (!envelope.getSha256().equals(ByteString.copyFrom(sha256(envelope.getContent())))) {
      throw new InputException(file + " is damaged: its checksum does not match; copy it again");
    }
    if (envelope.getVersion() != VERSION) {
      throw new InputException(
          "%s has format version %d, and this release reads version %d; upgrade methylstream"
              .formatted(file, envelope.getVersion(), VERSION));
    }
    return envelope.getContent();
  }

  /** The model that a file of this name and content would give. */
  public static Model of(String name, Stack stack) {
    return new Model(name, hash(name, stack.toByteString()), stack);
  }

  /** Rows carry the name, so two names for one content must not pass for one model. */
  private static String hash(String name, ByteString content) {
    return HexFormat.of().formatHex(sha256(ByteString.copyFromUtf8(name + "\n").concat(content)));
  }

  public static byte[] toBytes(Stack stack) {
    ByteString content = stack.toByteString();
    return Envelope.newBuilder()
        .setFormat(FORMAT)
        .setVersion(VERSION)
        .setSha256(ByteString.copyFrom(sha256(content)))
        .setContent(content)
        .build()
        .toByteArray();
  }

  /** The name of the model in a file. */
  public static String name(Path file) {
    String name = String.valueOf(file.getFileName()).replaceAll("\\p{C}", "_");
    return name.endsWith(SUFFIX) ? name.substring(0, name.length() - SUFFIX.length()) : name;
  }

  private static byte[] sha256(ByteString bytes) {
    try {
      MessageDigest digest = MessageDigest.getInstance("SHA-256");
      bytes.asReadOnlyByteBufferList().forEach(digest::update);
      return digest.digest();
    } catch (NoSuchAlgorithmException e) {
      throw new AssertionError(e);
    }
  }
}
