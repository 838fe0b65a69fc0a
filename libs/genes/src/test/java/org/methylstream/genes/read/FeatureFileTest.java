package org.methylstream.genes.read;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.methylstream.genes.Fixtures;
import org.methylstream.sequence.InputException;

class FeatureFileTest {
  @TempDir Path folder;

  private List<String> read(String name, String content) {
    return Fixtures.cells(Fixtures.matrix(Aliases.NONE, Fixtures.write(folder, name, content)));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "gene\tbrain\tliver\nA\t2.5\t0\nB\t10\t-3\n",
        "\ufeffGene;Note;liver;brain\r\n;;;\r\nB;b, c;-3;10\r\nA;a;;2,5\r\n",
        "Expression, by tissue\n\nsymbol,brain,liver\n\"A\",\"2.5\",NA\n B , 1e1 , -3\n",
        "Expression\t\t\n\tbrain\tliver\nA\t2,5\t#N/A\nB\t10\t\u22123\n",
        "\"brain\" \"liver\"\n\"A\" 2.5 0\n\"B\" 10 -3\n",
        ",gene,entrez_id,brain,liver\n0,A,77,2.5,0\n1,B,78,10,-3\n",
        "# a comment\ngene\tbrain\tliver\nA\t2.5\ngene\tbrain\tliver\nB\t10\t-3\n",
        "#\t#\tTissue\tbrain\tliver\r\n#\t#\tNA\tna\tna\r\nGeneSym\tNA\tGeneID/NA\t38\t675\r\nA\tna\t77\t2.500000\t0.000000\r\nB\tna\t78\t10.000000\t-3.000000\r\n",
        "source\tsource_desc\tsource_id\ttarget\ttarget_desc\ttarget_id\tweight\nGeneSym\tNA\tGeneID\tTissue\tNA\tNA\tweight\nA\tna\t77\tbrain\tna\t-666\t2.5\nB\tna\t78\tbrain\tna\t-666\t10\nB\tna\t78\tliver\tna\t-666\t-3\n",
        "gene,pathway,brain,liver\nA,first,2.5,0\nB,second,10,-3\n",
        "gene,brain,liver\nA,2.5,0\nB,10,-3\nTotal,12.5,-3\n",
        "gene,tissue,tpm\nA,brain,2.5\nB,brain,10\nb,brain,1\nB,liver,-3\n",
        "brain\t\tA,2.5\tB,10\t\n\t\t\nliver\t\tB,-3\t\n"
      })
  void everyLayoutGivesTheSameScaledValues(String content) {
    assertThat(read("source.txt", content))
        .map(cell -> cell.toUpperCase(Locale.ROOT))
        .containsExactly("A:BRAIN=0.5", "B:BRAIN=1.0", "B:LIVER=-1.0");
  }

  @Test
  void theLaterEdgeListHasARowNumberAndNoWeight() {
    assertThat(
            read(
                "go.txt",
                "\tGene Symbol\tGene ID\tGO Biological Process\tGO ID\n0\tA\t7\tmeiosis\tGO:1\n1\tB\t8\tmeiosis\tGO:1\n"))
        .containsExactly("A:meiosis=1.0", "B:meiosis=1.0");
  }

  @Test
  void aStrayByteInASetNameOfAGzipFileDoesNotStopTheRun() throws IOException {
    Path file = folder.resolve("sets.gmt.gz");
    try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(file))) {
      out.write("cell\u00a0cycle\tabout it\tA\tB\n".getBytes(ISO_8859_1));
    }
    assertThat(Fixtures.cells(Fixtures.matrix(Aliases.NONE, file)))
        .containsExactly("A:cell\ufffdcycle=1.0", "B:cell\ufffdcycle=1.0");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '!',
      value = {
        "gene\\tx\\nA\\t1\\nB\\t1,234! line 3: the comma in '1,234' may mark thousands",
        "gene,x\\nA,1\\nB,2\\nC,high! line 4: 'high' is not a number",
        "gene,x\\nA,1\\nB,2\\nC,3,4! line 4: the row has 3 cells and the header 2",
        "gene,x\\nA,1\\nB,2\\n\"C\\nD\",3! line 4: a quote is not closed",
        "A,1,2\\nB,3,4! seems to have no header",
        "protein1 protein2 combined_score\\nA B 900! give it with --network",
        "A\\nB\\nC! holds no features",
        "gene,x! holds no features",
        "\\n,,\\n! is empty"
      })
  void aFaultIsNamed(String content, String message) {
    assertThatThrownBy(() -> read("bad.txt", content.translateEscapes()))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll("bad.txt", message);
  }

  @Test
  void aSourceWithAnotherKindOfIdentifierIsRefused() {
    Stream.of("a", "b").forEach(name -> Fixtures.write(folder, name + ".gmt", "set\t\tFBL\n"));
    Fixtures.write(folder, "ids.gmt", "set\t\tENSG00000105202\n");
    assertThatThrownBy(() -> Fixtures.matrix(Aliases.NONE, folder))
        .hasMessageContainingAll("'ids' shares no gene", "ENSG00000105202");
  }

  @Test
  void sourcesAreFoundInFoldersAndLeftOutByTheirFirstWords() {
    Stream.of(
            "GO_Process.gmt.gz",
            "golgi.tsv",
            "go_bp.gene_attribute_edges.txt",
            "GTEx/gene_attribute_edges.txt.gz",
            "README.txt",
            "notes.md",
            ".old/x.tsv")
        .forEach(name -> Fixtures.write(folder, name, ""));
    List<SourceFile> sources = Fixtures.sources(folder, folder.resolve("golgi.tsv"));
    assertThat(sources)
        .extracting(SourceFile::name)
        .containsExactly("go_bp", "GO_Process", "golgi", "GTEx");
    assertThat(SourceFile.without(sources, List.of("GO")))
        .extracting(SourceFile::name)
        .containsExactly("golgi", "GTEx");
    assertThatThrownBy(() -> SourceFile.without(sources, List.of("GTExx")))
        .hasMessageContaining("did you mean 'GTEx'");
  }
}
