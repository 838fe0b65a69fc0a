package org.methylstream.genes.read;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.methylstream.genes.Fixtures;
import org.methylstream.genes.matrix.GeneMatrix;
import org.methylstream.genes.matrix.KnownGenes;

class SymbolsTest {
  private static final String PAIRS =
      "symbol\tapproved_symbol\nBMT2\tBMT2\nC7orf60\tBMT2\nFBL\tFBL\nFBL\tNOP2\nNOP1\tFBL\nNOP1\tNOP2\nWTAP\tWTAP\n";

  @TempDir Path folder;

  private Aliases aliases(String table) {
    return Aliases.read(Fixtures.write(folder, "aliases.tsv", table));
  }

  private KnownGenes known(String list) {
    Aliases aliases = aliases(PAIRS);
    GeneMatrix matrix =
        Fixtures.matrix(
            aliases, Fixtures.write(folder, "sets.gmt", "set\t\tC7ORF60\tfbl\tNOP2\tNOP1\t1234\n"));
    assertThat(matrix.genes()).containsExactly("BMT2", "FBL", "NOP2");
    assertThat(matrix.sources().getFirst().unresolved()).containsExactly("NOP1", "1234");
    return KnownGenes.of(
        "list", GeneList.rows(Fixtures.write(folder, "list", list)), aliases, matrix);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        PAIRS,
        "hgnc_id\tsymbol\talias_symbol\tprev_symbol\n1\tBMT2\t\tC7orf60\n2\tFBL\tNOP1\t\n3\tNOP2\t\"FBL|NOP1\"\t\n",
        "Approved symbol\tPrevious symbols\tAlias symbols\nBMT2\tC7orf60\nFBL\t\tNOP1\nNOP2\tFBL, NOP1\t\n"
      })
  void anApprovedSymbolWinsAndAnAmbiguousAliasStandsForNoGene(String table) {
    Aliases aliases = aliases(table);
    assertThat(aliases.meanings("c7ORF60")).containsExactly("BMT2");
    assertThat(aliases.meanings("fbl")).containsExactly("FBL");
    assertThat(aliases.meanings("NOP1")).containsExactly("FBL", "NOP2");
    assertThat(aliases.meanings("other")).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "C7orf60\nFBL\n",
        "\ufeff# writers\r\n\r\n c7orf60\u00a0\r\n\"fbl\"\r\nBMT2",
        "C7orf60, FBL",
        "C7orf60 FBL",
        "Known genes,\nrole,Gene symbol\nNOP2 partner,BMT2\nwriter,FBL\n",
        "BMT2\ta sensor\nFBL\ta writer\n",
        "\"gene\"\n\"1\" \"BMT2\"\n\"2\" \"FBL\"\n"
      })
  void aListIsReadAsPeopleTypeIt(String list) {
    KnownGenes known = known(list);
    assertThat(known.genes()).containsExactly(0, 1);
    assertThat(known.complaints()).isEmpty();
  }

  @Test
  void eachSymbolThatIsLeftOutIsNamed() {
    assertThat(known("FBL\nNOP1\nWTAP\n2-Sep\n").complaints())
        .containsExactly(
            "'NOP1' may mean any of FBL, NOP2",
            "'WTAP' is in no source of features",
            "'2-Sep' is in no source of features");
  }

  @Test
  void twoColumnsOfGenesAreAmbiguous() {
    assertThatThrownBy(() -> known("BMT2,FBL\nFBL,NOP2\n"))
        .hasMessageContaining("past its first column");
  }

  @Test
  void aTableThatLacksMostOfASourcesGenesIsRefused() {
    Path source = Fixtures.write(folder, "mouse.gmt", "set\t\tFbl\tTrp53\tZfp36\n");
    assertThatThrownBy(() -> Fixtures.matrix(aliases(PAIRS), source))
        .hasMessageContainingAll("'Trp53'", "--keep-unlisted");
  }
}
