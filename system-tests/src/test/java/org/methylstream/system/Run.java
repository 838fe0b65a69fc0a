package org.methylstream.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A command that has run to its end. */
record Run(int status, String out, String err) {

  /** The packaged command line, as the launcher starts it. */
  static List<String> methylstream(Object... arguments) {
    List<String> command =
        new ArrayList<>(
            List.of(
                Node.JAVA,
                "--add-modules=jdk.incubator.vector",
                "--enable-native-access=ALL-UNNAMED",
                "--sun-misc-unsafe-memory-access=allow",
                "-XX:+UseSerialGC",
                "-Xmx512m",
                "-Dmethylstream.home=" + Node.HOME,
                "-jar",
                Node.HOME.resolve("cli/target/methylstream-cli.jar").toString()));
    Stream.of(arguments).map(String::valueOf).forEach(command::add);
    return command;
  }

  static Run cli(Object... arguments) throws Exception {
    return of(methylstream(arguments), Map.of());
  }

  static Run of(List<String> command, Map<String, String> environment) throws Exception {
    Path out = Files.createTempFile("out", "");
    Path err = Files.createTempFile("err", "");
    Process process =
        Node.builder(command, environment)
            .redirectOutput(out.toFile())
            .redirectError(err.toFile())
            .start();
    try {
      assertThat(process.waitFor(Node.PATIENCE)).as("%s ends", command).isTrue();
      return new Run(process.exitValue(), Files.readString(out), Files.readString(err));
    } finally {
      process.destroy();
      Files.delete(out);
      Files.delete(err);
    }
  }

  String succeeded() {
    assertThat(status).as(err).isZero();
    return out;
  }

  /** What it said, having failed without a stack trace. */
  String refused() {
    assertThat(status).as(err).isOne();
    assertThat(err).doesNotContain("\tat ");
    return err;
  }
}
