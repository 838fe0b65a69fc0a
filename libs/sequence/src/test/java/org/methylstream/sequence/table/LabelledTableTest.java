package org.methylstream.sequence.table;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.methylstream.sequence.Bases;
import org.methylstream.sequence.InputException;
import org.methylstream.sequence.text.Input;

class LabelledTableTest {
  private static final String FIRST = "ACGUACGUACGUACGUA";
  private static final String SECOND = "GGGUUUNAACCCGGGUU";

  private static List<LabelledSequence> read(String template) {
    String table = template.replace("$1", FIRST).replace("$2", SECOND).replace('~', '\n');
    return LabelledTable.read(new Input("t.csv", new ByteArrayInputStream(table.getBytes(UTF_8))));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "seq,label~$1,1~$2,0~",
        "\ufeffSequence;LABEL\r\n$1;TRUE\r\n$2;FALSE\r\n;\r\n",
        "label\tseq\rpositive\t$1\rNegative\t$2",
        "\"\",\"seq\",\"label\"~\"1\",\"$1\",1~\"2\",\"$2\",0~",
        "\"seq\" \"label\"~\"0\" \"$1\" TRUE~\"1\" \"$2\" FALSE~",
        "seq\tlabel~7\t$1\t1~8\t$2\t0~",
        "\tseq\tlabel~0\t$1\t1.0~1\t$2\t0.0~",
        "Table 1: \"sequence\" and label, by site,,~~,,~seq,label,~$1,1,~~,,~$2,0,~",
        "sep=;~seq;label;note~$1;1,0;\"two~lines; one cell\"~$2;0,0;~",
        "seq , label~ $1 , +1 ~$2\u00a0,-1~",
        "# made by a script~seq,label~$1,1~# second batch~seq,label~$2,0",
        "id,class,seq,label~#1,tRNA,$1,yes~#2,rRNA,$2,no",
        "seq,label~$1,1.000000e+00~$2,0E+00",
        "$1,1~$2,0~"
      })
  void aTableSavedAnotherWayHoldsTheSameRows(String table) {
    assertThat(read(table))
        .map(row -> Bases.letters(row.bases(), 0, row.bases().length) + row.positive())
        .containsExactly(FIRST + true, SECOND + false);
  }

  @Test
  void rowsKnowTheirLines() {
    assertThat(read("Title~~seq,label~$1,1~~$2,0"))
        .map(LabelledSequence::line)
        .containsExactly(4L, 6L);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "seq,label~$1,1~$2,2|line 3: the label is '2'",
        "seq,label~$1,~|line 2: the label is missing",
        "seq,label~NA,1~|line 2: the sequence is missing",
        "seq,label~$1,1~$2~|line 3: the row has 1 cells where 2",
        "seq,label~$1,1~$2,0,1~|line 3: the row has 3 cells where 2",
        "seq,label~$1,1~$2,0~$1,-1|line 4: the labels include both -1",
        "seq,label~$1,1~\"$2,0~$1,1~|line 3: a quote",
        "seq,label~MKVLEEF,1~|line 2: in the sequence 'MKVLEEF', found 'L'",
        "seq,sequence,label~$1,$2,1|line 1: the columns 'seq' and 'sequence'",
        "a,b,c~1,$1,0~|line 2: no header row",
        "seq,label~|no rows",
        ">a~$1~|line 1: this is FASTA"
      })
  void anAmbiguousTableIsRefusedWithItsLine(String table, String message) {
    assertThatThrownBy(() -> read(table))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll("t.csv", message);
  }
}
