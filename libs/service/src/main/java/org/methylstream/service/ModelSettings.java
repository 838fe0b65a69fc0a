package org.methylstream.service;

import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** Where models come from, and how long work waits for one. */
@ConfigMapping(prefix = "methylstream.models")
public interface ModelSettings {
  /** Where two folders have a model of one name, the later one wins. */
  @WithDefault("${methylstream.home:.}/models")
  List<Path> folders();

  /** For a model that an earlier stage had, and so is surely on its way here. */
  @WithDefault("2m")
  Duration waitForHash();

  /** For a model that a producer names, which may be a slip of the pen. */
  @WithDefault("15s")
  Duration waitForName();
}
