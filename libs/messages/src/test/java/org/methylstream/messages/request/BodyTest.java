package org.methylstream.messages.request;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.methylstream.sequence.Bases;
import org.methylstream.sequence.InputException;
import org.methylstream.sequence.read.Records;

/** The JSON here has ' for ", to be readable. */
class BodyTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'sequences':[{'id':'g\u00e8ne','sequence':'ACGU'},{'id':'7','sequence':'GG'}]}",
        "\ufeff\r\n{'sequences':[\r\n{'id':'g\u00e8ne','sequence':'ACGU'},\r\n{'id':'7','sequence':'GG'}]}\r\n",
        "{'sequences':[{'sequence':'ac\\ngt','id':'g\\u00e8ne 1'},{'id':7,'sequence':' GG '}]}",
        "{'a':{'sequences':1},'sequences':[{'id':'g\u00e8ne','b':[{}],'sequence':'ACGU'},{'id':'7','sequence':'GG'}],'c':2}"
      })
  void jsonIsReadHoweverItWasSaved(String json) {
    assertThat(read(json)).containsExactly("g\u00e8ne ACGU", "7 GG");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "{'sequences':[{'sequence':'ACGU',}]} | a comma too many before it?",
        "{'sequences':[{'sequence':'ACGU'},]} | a comma too many before it?",
        "{'sequences':[{'sequence':'ACGU'}{'sequence':'GG'}]} | was expecting comma to separate Array entries",
        "{sequences:[]} | was expecting double-quote to start field name",
        "{'sequences':[{'sequence':'ACGU'}} | expected ']'",
        "{'sequences':[{'id':NaN,'sequence':'ACGU'}]} | token 'NaN'",
        "{/* mine */'sequences':[]} | comment?",
        "{'sequences':[{'sequence':'AC | it may be cut short",
        "{'sequences':[{'sequence':'ACGU'} | it may be cut short"
      })
  void faultyJsonIsRefusedWithItsCause(String json, String cause) {
    assertThatThrownBy(() -> read(json))
        .isInstanceOf(InputException.class)
        .hasMessageStartingWith("the body, line 1: not valid JSON: ")
        .hasMessageEndingWith(cause);
  }

  private static List<String> read(String json) {
    byte[] bytes = json.replace('\'', '"').getBytes(UTF_8);
    List<String> read = new ArrayList<>();
    try (Records records =
        new Body("the body", new ByteArrayInputStream(bytes), 1 << 20).records(() -> {})) {
      for (String id = records.next(); id != null; id = records.next()) {
        byte[] bases = records.readAll();
        read.add(id + " " + Bases.letters(bases, 0, bases.length));
      }
    }
    return read;
  }
}
