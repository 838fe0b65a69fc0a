package org.methylstream.service;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.methylstream.model.ModelCatalogue;

class ModelFoldersTest {
  @TempDir Path folder;

  /** As after chmod, which cannot stand in here, since root reads any file. */
  @Test
  void aRefusedFileIsServedOnceMendedThoughItsSizeAndTimeAreTheSame() throws Exception {
    byte[] model = Files.readAllBytes(ModelCatalogue.shipped().folder().resolve("m5c-fly.model"));
    Path file = Files.write(folder.resolve("mine.model"), new byte[model.length]);
    FileTime written = FileTime.fromMillis(0);
    Files.setLastModifiedTime(file, written);
    ModelFolders folders = new ModelFolders(List.of(folder));
    assertThat(folders.scan().refusals()).hasSize(1);

    // Some file systems keep whole seconds.
    Thread.sleep(1100);
    Files.setLastModifiedTime(Files.write(file, model), written);

    ModelFolders.Contents contents = folders.scan();
    assertThat(contents.models()).containsOnlyKeys("mine");
    assertThat(contents.refusals()).isEmpty();
  }
}
