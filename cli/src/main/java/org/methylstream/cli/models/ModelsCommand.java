package org.methylstream.cli.models;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.methylstream.model.Card;
import org.methylstream.model.ModelCatalogue;
import org.methylstream.model.ModelFile;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Lists the shipped models, or prints one's card. */
@Command(
    name = "models",
    description = "List the models, or print one's card.",
    footerHeading = "%nExamples:%n",
    footer = {"  methylstream models", "  methylstream models nm-human"})
public final class ModelsCommand implements Callable<Integer> {
  @Parameters(arity = "0..1", paramLabel = "NAME", description = "A model's name or file.")
  private @Nullable String name;

  @Option(names = "--json", description = "Print whole cards as JSON, with their recipes.")
  private boolean json;

  @Override
  public Integer call() throws IOException {
    ModelCatalogue catalogue = ModelCatalogue.shipped();
    if (name != null) {
      Card card = catalogue.find(name).card();
      Console.print(json ? Console.json(card) : CardText.of(card));
    } else {
      List<Card> cards =
          catalogue.files().values().stream().map(file -> ModelFile.read(file).card()).toList();
      Console.print(json ? Console.json(cards) : listing(cards));
    }
    return 0;
  }

  private static String listing(List<Card> cards) {
    List<List<String>> rows =
        new ArrayList<>(List.of(List.of("name", "modification", "test AUC", "description")));
    for (Card card : cards) {
      Map<String, Double> test =
          card.figures().stream()
              .filter(set -> set.set().equals("test"))
              .map(Card.Figures::metrics)
              .findFirst()
              .orElse(Map.of());
      rows.add(
          List.of(
              card.name(),
              card.modification(),
              CardText.number(test, "auc"),
              card.description().replaceFirst("(?s)\\.\\s.*", "")));
    }
    return Console.columns(rows);
  }
}
