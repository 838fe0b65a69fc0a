package org.methylstream.cli.predict;

import java.util.Iterator;
import org.methylstream.model.ModelCatalogue;

/** The shipped models, for help and shell completion. */
final class ModelNames implements Iterable<String> {
  @Override
  public Iterator<String> iterator() {
    return ModelCatalogue.shipped().files().keySet().iterator();
  }
}
