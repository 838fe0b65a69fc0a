package org.methylstream.cli.models;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.methylstream.learning.fetch.DataSet;
import org.methylstream.learning.fetch.DataSets;
import org.methylstream.learning.fetch.PinnedFile;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Downloads one public data set. */
@Command(
    name = "fetch",
    description =
        "Download a data set from its pinned commit, and check its hashes. With no name, list them.",
    footerHeading = "%nExample:%n",
    footer = "  methylstream data fetch meta-2om")
final class FetchCommand implements Callable<Integer> {
  @Parameters(arity = "0..1", paramLabel = "NAME", description = "The data set.")
  private @Nullable String name;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "DIR",
      description = "Default: data/NAME.")
  private @Nullable Path folder;

  @Option(
      names = "--mirror",
      paramLabel = "URL",
      description = "A server that holds OWNER/REPOSITORY/COMMIT/PATH. Default: ${DEFAULT-VALUE}.")
  private String mirror = PinnedFile.GITHUB;

  @Override
  public Integer call() throws IOException {
    if (name == null) {
      Console.print(
          Console.columns(
              DataSets.all().stream().map(set -> List.of(set.name(), set.credit())).toList()));
      return 0;
    }
    DataSet set = DataSets.find(name);
    Console.remark(set.credit() + ", from " + set.files().getFirst().repository());
    for (Path file : set.fetch(mirror, folder == null ? Path.of("data", set.name()) : folder)) {
      Console.print(file + "\n");
    }
    return 0;
  }
}
