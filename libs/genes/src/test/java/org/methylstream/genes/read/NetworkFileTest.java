package org.methylstream.genes.read;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.methylstream.genes.Fixtures;
import org.methylstream.genes.check.Graph;

class NetworkFileTest {
  private static final String LINKS =
      """
      protein1 protein2 combined_score
      9606.ENSP1 9606.ENSP2 700
      9606.ENSP2 9606.ENSP1 700
      9606.ENSP2 9606.ENSP3 400
      9606.ENSP3 9606.ENSP4 399
      """;

  @TempDir Path folder;

  private List<String> edges(String content, Path info, Double cutOff) {
    Graph graph =
        Graph.of(
            "links",
            NetworkFile.read(Fixtures.write(folder, "links", content), info),
            Aliases.NONE,
            cutOff);
    List<String> edges = new ArrayList<>();
    for (int node = 0; node < graph.size(); node++) {
      for (int edge = graph.from(node); edge < graph.to(node); edge++) {
        edges.add(graph.nodes().get(node) + graph.nodes().get(graph.neighbour(edge)));
      }
    }
    return edges;
  }

  @ParameterizedTest
  @ValueSource(strings = {"#string_protein_id", "protein_external_id"})
  void stringsLinksAreNamedByItsInfoFileAndCutAtMediumConfidence(String id) {
    Path info =
        Fixtures.write(
            folder,
            "info",
            id
                + "\tpreferred_name\tprotein_size\tannotation\n9606.ENSP1\tA\t9\t\"A\" binds; B, C\n"
                + "9606.ENSP2\tB\t9\tb\n9606.ENSP3\tC\t9\tc\n9606.ENSP4\tD\t9\td\n");
    assertThat(edges(LINKS, info, null)).containsExactly("AB", "BA", "BC", "CB");
    assertThat(edges(LINKS, info, 700.0))
        .containsExactly("AB", "BA")
        .isEqualTo(edges(LINKS, info, 0.7));
    assertThatThrownBy(() -> edges(LINKS, null, null)).hasMessageContaining("--network-info");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "#node1\tnode2\tcoexpression\tcombined_score\nA\tB\t0\t0.7\nB\tC\t0.1\t0.4\nC\tD\t0.9\t0.399\n",
        "A B\nC B\nC C\n",
        "My network;;\nfrom;to;weight\nA;B;0,01\nB;C;2\nC;D;0\n",
        "bait,prey,counts\nA,B,3\nB,C,2\n",
        ",source,target\n0,A,B\n1,B,C\n",
        "\"gene1\"\t\"gene2\"\n\"1\"\t\"A\"\t\"B\"\n\"2\"\t\"B\"\t\"C\"\n"
      })
  void otherEdgeListsGiveTheSameGraph(String content) {
    assertThat(edges(content, null, null)).containsExactly("AB", "BA", "BC", "CB");
  }

  @Test
  void aCutOffThatCannotApplyOrLeavesNothingIsRefused() {
    assertThatThrownBy(() -> edges("A B\n", null, 1.0)).hasMessageContaining("no column of scores");
    assertThatThrownBy(() -> edges("A B 3\n", null, 4.0))
        .hasMessageContaining("no edge with a score of at least 4");
  }
}
