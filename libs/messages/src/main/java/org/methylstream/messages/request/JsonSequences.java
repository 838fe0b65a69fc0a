package org.methylstream.messages.request;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import java.io.IOException;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.methylstream.sequence.InputException;
import org.methylstream.sequence.TooLargeException;
import org.methylstream.sequence.read.Lookahead;
import org.methylstream.sequence.read.Records;
import org.methylstream.sequence.read.SequenceRecord;
import org.methylstream.sequence.text.Input;

/** Streams {@code {"sequences":[{"id":…,"sequence":…}]}}. Other keys are passed over. */
final class JsonSequences extends Lookahead<SequenceRecord> {
  /** Up to so many bytes, a document takes no more memory than a chunk does. */
  static final int SMALL = 64 * 1024;

  private static final int LONGEST_STRING = 2_000_000;
  private static final int DEEPEST = 32;
  private static final Pattern ASIDE =
      Pattern.compile("(?s)( \\(for \\w+ starting at |: enable `| \\(not recognized as one ).*");
  private static final Pattern EARLY_CLOSE =
      Pattern.compile("Unexpected character \\('[\\]}]' .*(field name|a (valid )?value)");
  private static final JsonFactory JSON =
      JsonFactory.builder()
          .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
          .streamReadConstraints(
              StreamReadConstraints.builder()
                  .maxNestingDepth(DEEPEST)
                  .maxStringLength(LONGEST_STRING)
                  .maxNameLength(Records.LONGEST_ID)
                  .build())
          .build();

  private final Input input;
  private @Nullable JsonParser parser;
  private long count;

  JsonSequences(Input input) {
    this.input = input;
  }

  @Override
  protected @Nullable SequenceRecord make() {
    try {
      JsonParser json = parser != null ? parser : begin();
      if (json.nextToken() != JsonToken.END_ARRAY) {
        return sequence(json);
      }
      expect(
          json,
          !findSequences(json) && json.nextToken() == null,
          "one list of sequences and nothing after it");
      json.close();
      return null;
    } catch (StreamConstraintsException e) {
      throw new TooLargeException(
          "%s passes a limit of JSON: %d levels of nesting, %d letters in a sequence or %d in a key. Send longer sequences as FASTA"
              .formatted(input.name(), DEEPEST, LONGEST_STRING, Records.LONGEST_ID));
    } catch (JsonProcessingException e) {
      long line = e.getLocation() == null ? 1 : e.getLocation().getLineNr();
      throw InputException.at(input.name(), line, "not valid JSON: " + cause(e));
    } catch (IOException e) {
      throw input.unreadable(e);
    }
  }

  /** Jackson's account, less what it says of its own settings and sources. */
  private static String cause(JsonProcessingException failure) {
    String account = failure.getOriginalMessage();
    if (account.startsWith("Unexpected end-of-input")) {
      return "it ends too soon; it may be cut short";
    }
    return ASIDE.matcher(account).replaceFirst("").replaceAll("\\p{C}", "?")
        + (EARLY_CLOSE.matcher(account).lookingAt()
            ? ". Is there a comma too many before it?"
            : "");
  }

  private JsonParser begin() throws IOException {
    JsonParser json = JSON.createParser(input.stream());
    parser = json;
    expect(
        json,
        json.nextToken() == JsonToken.START_OBJECT
            && findSequences(json)
            && json.nextToken() == JsonToken.START_ARRAY,
        "{\"sequences\":[{\"id\":\"...\",\"sequence\":\"...\"}]}");
    return json;
  }

  private static boolean findSequences(JsonParser json) throws IOException {
    while (json.nextToken() == JsonToken.FIELD_NAME) {
      if (json.currentName().equals("sequences")) {
        return true;
      }
      json.nextToken();
      json.skipChildren();
    }
    return false;
  }

  private SequenceRecord sequence(JsonParser json) throws IOException {
    expect(json, json.hasToken(JsonToken.START_OBJECT), "an object with \"id\" and \"sequence\"");
    String id = "";
    String letters = null;
    while (json.nextToken() == JsonToken.FIELD_NAME) {
      String key = json.currentName();
      JsonToken value = json.nextToken();
      if (key.equals("id")) {
        expect(json, value.isScalarValue(), "a string as the id");
        id = json.getValueAsString("");
      } else if (key.equals("sequence")) {
        expect(
            json, value == JsonToken.VALUE_STRING && letters == null, "one string as the sequence");
        letters = json.getText();
      } else {
        json.skipChildren();
      }
    }
    if (letters == null) {
      throw unexpected(json, "\"sequence\" in entry " + (count + 1));
    }
    return SequenceRecord.parse(id, letters, count++);
  }

  private void expect(JsonParser json, boolean found, String expected) {
    if (!found) {
      throw unexpected(json, expected);
    }
  }

  private InputException unexpected(JsonParser json, String expected) {
    return InputException.at(
        input.name(), json.currentLocation().getLineNr(), "expected " + expected);
  }
}
