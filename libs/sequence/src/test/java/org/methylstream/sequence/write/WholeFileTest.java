package org.methylstream.sequence.write;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class WholeFileTest {
  private static final byte[] NEW = "new".getBytes(UTF_8);

  @TempDir Path folder;

  @Test
  void withoutACommitTheEarlierFileStaysAndNoDraftIsLeft() throws IOException {
    Path file = Files.writeString(folder.resolve("calls.tsv"), "old");
    try (WholeFile whole = WholeFile.create(file)) {
      whole.stream().write(NEW);
      whole.stream().close();
    }
    assertThat(file).hasContent("old");
    assertThat(folder.toFile().list()).containsExactly("calls.tsv");
  }

  @Test
  void aReplacedFileKeepsItsPermissionsAndItsLinks() throws IOException {
    Path file = Files.writeString(folder.resolve("calls.tsv"), "old");
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
    Path link = Files.createSymbolicLink(folder.resolve("latest.tsv"), file);
    WholeFile.write(link, NEW);
    assertThat(link).isSymbolicLink();
    assertThat(file).hasContent("new");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .isEqualTo("rw-------");
  }

  @Test
  void aMissingFolderIsRefusedBeforeAnyWork() {
    assertThatThrownBy(() -> WholeFile.create(folder.resolve("absent/calls.tsv")))
        .hasMessageEndingWith("calls.tsv: its folder does not exist");
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void aFullDiskIsAnErrorThatNamesTheFile() {
    assertThatThrownBy(() -> WholeFile.write(Path.of("/dev/full"), NEW))
        .hasMessageStartingWith("cannot write /dev/full: ");
  }
}
