package org.methylstream.cli.explain;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectWriter;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.methylstream.cli.models.Console;
import org.methylstream.cli.predict.SequenceArgument;
import org.methylstream.explain.Explainer;
import org.methylstream.explain.Explanation;
import org.methylstream.explain.SiteChoice;
import org.methylstream.model.Model;
import org.methylstream.model.ModelCatalogue;
import org.methylstream.sequence.Edges;
import org.methylstream.sequence.InputException;
import org.methylstream.sequence.Row;
import org.methylstream.sequence.read.Records;
import org.methylstream.sequence.read.SequenceFiles;
import org.methylstream.sequence.text.Input;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Explains sites. */
@Command(
    name = "explain",
    sortOptions = false,
    abbreviateSynopsis = true,
    description = {
      "Say why a site has its score: each base model's share, the features behind the leading ones, and what each single-base change would do.",
      "Without --position it explains the sites that predict would print."
    },
    footerHeading = "%nExamples:%n",
    footer = {
      "  methylstream explain UCAAUAGGCUAACAUAAAGCCGGUUGACAACGACCGGGUCU",
      "  methylstream explain transcripts.fa --sequence tx1 --position 57 --json"
    })
public final class ExplainCommand implements Callable<Integer> {
  @Option(
      names = {"-m", "--model"},
      paramLabel = "MODEL",
      description = "A name or a file. Default: ${DEFAULT-VALUE}.")
  private String name = ModelCatalogue.DEFAULT;

  @Parameters(
      paramLabel = "INPUT",
      description =
          "FASTA, FASTQ or a bare sequence, plain or gzip; - for standard input; or the bases themselves.")
  private Path input = Path.of("-");

  @Option(names = "--sequence", paramLabel = "ID", description = "Only in the record with this id.")
  private @Nullable String sequence;

  @Option(
      names = "--position",
      split = ",",
      paramLabel = "N",
      description = "Explain these 1-based positions, called or not.")
  private List<Integer> positions = new ArrayList<>();

  @Option(
      names = "--edges",
      paramLabel = "skip|pad",
      description = "Whether a site whose window runs off its record is skipped (the default).")
  private Edges edges = Edges.SKIP;

  @Option(names = "--json", description = "Print a line of JSON for each site.")
  private boolean json;

  @Override
  public Integer call() throws IOException {
    SiteChoice choice = new SiteChoice(sequence, positions, edges);
    try (Records records = SequenceFiles.open(SequenceArgument.open(input, 1, Input::open))) {
      Model model = ModelCatalogue.shipped().find(name);
      Iterator<Row> rows = choice.rows(model, records, site -> Console.remark("warning: " + site));
      if (!rows.hasNext()) {
        throw new InputException(
            "there is no site to explain"
                + (positions.isEmpty() ? ": none is called. Name one with --position" : ""));
      }
      Explainer explainer = new Explainer(model);
      ObjectWriter writer =
          json
              ? new ObjectMapper()
                  .setPropertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
                  .writer()
              : null;
      while (rows.hasNext()) {
        Explanation site = explainer.explain(rows.next());
        Console.print(
            (writer == null ? ExplanationText.of(site) : writer.writeValueAsString(site)) + "\n");
      }
    }
    return 0;
  }
}
