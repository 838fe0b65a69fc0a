package org.methylstream.cli.serve;

import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.methylstream.client.RemoteScanner;
import org.methylstream.model.ModelCatalogue;
import org.methylstream.sequence.ScanOptions;
import org.methylstream.sequence.Scanner;
import org.methylstream.sequence.Tally;
import org.methylstream.sequence.read.Chunker;
import org.methylstream.sequence.read.Records;
import org.methylstream.sequence.read.SequenceFiles;
import org.methylstream.sequence.write.Outlet;
import org.methylstream.sequence.write.RowWriter;
import org.methylstream.sequence.write.TableFormat;
import picocli.CommandLine.Command;

@Command(
    name = "demo",
    description =
        "Starts a broker and the four services, streams an example through, and prints its calls.")
public final class DemoCommand implements Callable<Integer> {
  private static final String EXAMPLE = "examples/transcripts.fa";

  private Tally tally = Tally.NONE;

  @Override
  public Integer call() throws IOException, InterruptedException {
    InetAddress loopback = InetAddress.getLoopbackAddress();
    Path folder = Files.createTempDirectory("methylstream-demo-");
    Map<String, String> settings =
        new HashMap<>(Standalone.withBroker(folder, Ports.claim(loopback, 0, "")));
    settings.put("QUARKUS_LOG_CATEGORY__ORG_METHYLSTREAM__LEVEL", "WARN");
    System.err.println(
        "Starting a Kafka broker, the gateway, and the encoder, base-model and meta services.");
    Standalone services = new Standalone(loopback, Ports.claim(loopback, 0, ""), settings);
    Runtime.getRuntime()
        .addShutdownHook(
            new Thread(
                () -> {
                  services.kill();
                  delete(folder);
                }));
    stream(services.awaitReady());
    System.err.printf(
        "%d calls among %d sites. `methylstream serve` keeps the services running; `methylstream predict FILE` needs none.%n",
        tally.calls(), tally.scored());
    return 0;
  }

  private void stream(URI gateway) throws IOException {
    System.err.println("Streaming " + EXAMPLE + " through them.");
    RowWriter writer = new RowWriter(TableFormat.TSV, false);
    try (Scanner scanner =
            RemoteScanner.overHttp(
                gateway,
                RemoteOptions.token(),
                List.of(ModelCatalogue.DEFAULT),
                ScanOptions.DEFAULT);
        Records records = SequenceFiles.open(Standalone.home().resolve(EXAMPLE));
        OutputStream out = Outlet.standardOutput()) {
      out.write(writer.header());
      scanner.scan(
          new Chunker(records, scanner.shape()),
          answer -> answer,
          answer -> {
            out.write(writer.render(answer.rows()));
            tally = tally.plus(answer.tally());
          });
    }
  }

  private static void delete(Path folder) {
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.toList().reversed()) {
        Files.delete(file);
      }
    } catch (IOException e) {
      System.err.println("methylstream: cannot remove " + folder + ": " + e.getMessage());
    }
  }
}
