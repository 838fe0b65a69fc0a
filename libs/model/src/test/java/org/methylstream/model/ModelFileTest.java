package org.methylstream.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.protobuf.ByteString;
import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.methylstream.encoding.Windows;
import org.methylstream.model.format.Envelope;
import org.methylstream.model.format.Stack;
import org.methylstream.sequence.Bases;
import org.methylstream.sequence.Chunk;
import org.methylstream.sequence.Edges;
import org.methylstream.sequence.InputException;
import org.methylstream.sequence.Piece;
import org.methylstream.sequence.ScanOptions;

class ModelFileTest {
  private static final Path VERSION_1 = Path.of("src/test/resources/version-1.model");

  @TempDir Path folder;

  /** The file and these numbers are what users have stored. Never write them anew. */
  @Test
  void aVersion1FileScoresAsItAlwaysHas() {
    Model model = ModelFile.read(VERSION_1);

    short[] logOdds =
        model.baseLogOdds(Windows.of(21, List.of(Bases.codes("ACGGUCAUUGCAAGCUUAGCC"))));

    assertThat(Arrays.toString(logOdds) + Arrays.toString(model.stackLogOdds(logOdds)))
        .isEqualTo("[-1468, 2918, 524, 244, 224, 1894, 830, 2781][1071]");
    assertThat(model.card().description()).isEqualTo("Random numbers.");
  }

  @Test
  void aChangedOrCutFileIsRefusedByName() throws IOException {
    byte[] whole = Files.readAllBytes(VERSION_1);
    Random random = new Random(1);
    for (int round = 0; round < 200; round++) {
      int at = round < 70 ? round : random.nextInt(whole.length);
      byte[] changed = whole.clone();
      changed[at] ^= (byte) (1 << random.nextInt(8));
      for (byte[] bytes : List.of(changed, Arrays.copyOf(whole, at))) {
        Path file = Files.write(folder.resolve("bad.model"), bytes);

        assertThatThrownBy(() -> ModelFile.read(file))
            .isInstanceOf(InputException.class)
            .hasMessageContaining("bad.model");
      }
    }
  }

  @Test
  void aLaterVersionAsksForAnUpgrade() throws IOException {
    Path file =
        Files.write(
            folder.resolve("new.model"),
            Envelope.parseFrom(Files.readAllBytes(VERSION_1)).toBuilder()
                .setVersion(2)
                .build()
                .toByteArray());

    assertThatThrownBy(() -> ModelFile.read(file)).hasMessageContaining("upgrade");
  }

  /** Anyone can write a right checksum, so a stack that opens must also score. */
  @Test
  void aStackWithAWrongFieldIsRefusedOrScores() throws IOException {
    Stack stack = new RandomStack(1).build();
    byte[] bases = new RandomStack(2).bases(80);
    Chunk chunk = new Chunk(List.of(Piece.whole("r", 0, bases.length)), bases);
    Random random = new Random(2);
    int refused = 0;
    for (int round = 0; round < 600; round++) {
      Path file =
          Files.write(
              folder.resolve("odd.model"), ModelFile.toBytes((Stack) mutate(stack, random)));
      Model model;
      try {
        model = ModelFile.read(file);
      } catch (InputException e) {
        assertThat(e).hasMessageContaining("odd.model");
        refused++;
        continue;
      }
      assertThat(
              model
                  .combine(model.score(model.encode(chunk, Edges.PAD)), ScanOptions.DEFAULT)
                  .tally()
                  .scored())
          .isPositive();
    }
    assertThat(refused).isBetween(100, 560);
  }

  @Test
  void aMistypedNameGetsASuggestion() {
    assertThatThrownBy(() -> ModelCatalogue.shipped().find("nm_humna"))
        .hasMessageContaining("did you mean 'nm-human'");
  }

  private static Message mutate(Message message, Random random) {
    List<FieldDescriptor> fields = new ArrayList<>(message.getDescriptorForType().getFields());
    for (FieldDescriptor field : message.getAllFields().keySet()) {
      fields.addAll(
          Collections.nCopies(
              field.getName().matches("base_models")
                  ? 30
                  : field.getJavaType() == FieldDescriptor.JavaType.MESSAGE ? 8 : 1,
              field));
    }
    FieldDescriptor field = fields.get(random.nextInt(fields.size()));
    if (!field.isRepeated()) {
      return message.toBuilder().setField(field, mutate(message.getField(field), random)).build();
    }
    List<Object> items = new ArrayList<>((List<?>) message.getField(field));
    if (!items.isEmpty()) {
      int index = random.nextInt(items.size());
      switch (random.nextInt(8)) {
        case 0 -> items.remove(index);
        case 1 -> items.add(items.get(index));
        default -> items.set(index, mutate(items.get(index), random));
      }
    }
    return message.toBuilder().setField(field, items).build();
  }

  private static Object mutate(Object value, Random random) {
    return switch (value) {
      case Message message -> mutate(message, random);
      case Integer number ->
          List.of(-1, 0, number + 1, number + 2, 255, Integer.MAX_VALUE, Integer.MIN_VALUE)
              .get(random.nextInt(7));
      case Double _ -> random.nextBoolean() ? Double.NaN : 1e300;
      case Float _ -> random.nextBoolean() ? Float.NaN : -1e38f;
      case Boolean truth -> !truth;
      case String _ -> List.of("", "kmer", "w2v", "../x").get(random.nextInt(4));
      case ByteString bytes ->
          ByteString.copyFrom(new byte[] {-1})
              .concat(bytes.substring(Math.min(bytes.size(), random.nextInt(2))));
      default -> value;
    };
  }
}
