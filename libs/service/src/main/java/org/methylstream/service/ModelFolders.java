package org.methylstream.service;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jboss.logging.Logger;
import org.methylstream.model.Model;
import org.methylstream.model.ModelCatalogue;
import org.methylstream.model.ModelFile;
import org.methylstream.sequence.InputException;

/** Follows the model files in some folders. A file is read again when it has changed. */
final class ModelFolders {
  private static final Logger LOG = Logger.getLogger(ModelFolders.class);

  /** Only ctime shows a mended permission or owner, and a copy that keeps the time and size. */
  private static final String STAMP = "unix:fileKey,size,lastModifiedTime,ctime";

  private final List<Path> folders;
  private final Map<Path, Map<String, Object>> read = new HashMap<>();
  private final Map<Path, Model> lastGood = new HashMap<>();
  private final Map<Path, String> refused = new TreeMap<>();

  /**
   * @param models by name, in any case
   * @param refusals why each damaged file was refused
   */
  record Contents(SortedMap<String, Model> models, List<String> refusals) {}

  ModelFolders(List<Path> folders) {
    this.folders = folders;
  }

  /** A model whose file is now damaged stays as it last was. */
  Contents scan() {
    SortedMap<String, Model> models = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    Set<Path> present = new HashSet<>();
    for (Path folder : folders) {
      for (Path file : new ModelCatalogue(folder).files().values()) {
        present.add(file);
        follow(file);
        Model model = lastGood.get(file);
        if (model != null) {
          models.put(model.name(), model);
        }
      }
    }
    Stream.of(read, lastGood, refused).forEach(known -> known.keySet().retainAll(present));
    return new Contents(models, List.copyOf(refused.values()));
  }

  private void follow(Path file) {
    try {
      Map<String, Object> stamp = Files.readAttributes(file, STAMP);
      if (!stamp.equals(read.put(file, stamp))) {
        Model model = ModelFile.read(file);
        lastGood.put(file, model);
        refused.remove(file);
        LOG.infof("Serving the model %s, hash %s", model.name(), model.hash());
      }
    } catch (IOException | InputException e) {
      String reason = file.getFileName() + " is refused: " + e.getMessage();
      if (!reason.equals(refused.put(file, reason))) {
        LOG.warn(reason);
      }
    }
  }
}
