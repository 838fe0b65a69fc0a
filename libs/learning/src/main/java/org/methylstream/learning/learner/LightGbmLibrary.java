package org.methylstream.learning.learner;

import static java.util.Objects.requireNonNull;

import com.microsoft.ml.lightgbm.lightgbmlib;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.lang3.SystemUtils;

/** Loads LightGBM's two native libraries out of its jar, which has no loader of its own. */
final class LightGbmLibrary {
  private static boolean loaded;

  private LightGbmLibrary() {}

  static synchronized void load() {
    if (loaded) {
      return;
    }
    String system = SystemUtils.IS_OS_MAC ? "osx" : SystemUtils.IS_OS_WINDOWS ? "windows" : "linux";
    try {
      Path folder = Files.createTempDirectory("methylstream-lightgbm");
      folder.toFile().deleteOnExit();
      for (String library : List.of("_lightgbm", "_lightgbm_swig")) {
        String name = "lib" + System.mapLibraryName(library).replaceFirst("^lib", "");
        Path file = folder.resolve(name);
        file.toFile().deleteOnExit();
        try (InputStream bytes =
            lightgbmlib.class.getResourceAsStream(system + "/x86_64/" + name)) {
          Files.copy(requireNonNull(bytes), file);
        }
        System.load(file.toString());
      }
      loaded = true;
    } catch (IOException | UnsatisfiedLinkError e) {
      throw new MissingLibraryException("LightGBM", "lightgbm and extra-trees", e);
    }
  }
}
