package org.methylstream.genome;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NamesTest {
  private static Names<String> of(String... names) {
    Names<String> all = new Names<>();
    for (String name : names) {
      all.add(name, same -> same);
    }
    return all;
  }

  @ParameterizedTest
  @CsvSource({
    "chr9, 9, true",
    "Chr9, CHR9, true",
    "chrM, MT, true",
    "chrx, X, true",
    "ENST1.2, ENST1, true",
    "ENST1.2|ENSG1.4|name|, ENST1, true",
    "ENST1.2|ENSG1.4|name|, ENST1.2, true",
    "chr9, 19, false",
    "NC_000009.11, NC_000009.12, false",
    "AT1G01010.1, AT1G01010.2, false",
    "gi|1|a, gi|2|a, false",
    "tx1|a, tx1|b, false"
  })
  void twoSpellingsMatchWhicheverFileHasWhich(String one, String other, boolean match) {
    assertThat(of(one).find(other) != null).isEqualTo(match);
    assertThat(of(other).find(one) != null).isEqualTo(match);
  }

  @Test
  void aNameThatFitsSeveralMatchesNone() {
    assertThat(of("AT1G01010.1", "AT1G01010.2").find("AT1G01010")).isNull();
  }

  @Test
  void onlyAnAccessionsSuffixIsTakenForAVersionThatMayDiffer() {
    assertThat(of("ENST1.2").findAnyVersion("ENST1.3|gene")).isEqualTo("ENST1.2");
    assertThat(of("STRG.1.1").findAnyVersion("STRG.1.2")).isNull();
  }
}
