package org.methylstream.learning;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import java.util.List;
import java.util.Map;
import org.methylstream.encoding.FittedEncoding;
import org.methylstream.encoding.Windows;
import org.methylstream.encoding.tile.Inputs;
import org.methylstream.model.format.BaseModel;
import org.methylstream.model.kernel.Panel;

/**
 * A recipe's members, fitted on all the training windows.
 *
 * @param outOfFold each one's log-odds of the training windows, from fits that had not seen them
 */
public record BaseModels(
    List<BaseModel> models, List<FittedEncoding> encodings, List<short[]> outOfFold) {
  public List<String> names() {
    return models.stream().map(BaseModel::getName).toList();
  }

  /** Each one's log-odds of other windows. */
  public List<short[]> score(Windows windows, Workers workers) {
    Inputs inputs = Inputs.encode(windows, encodings);
    Map<String, FittedEncoding> byName = Maps.uniqueIndex(encodings, FittedEncoding::name);
    return workers.map(
        models,
        model ->
            Panel.score(
                model.getForm(),
                FittedEncoding.concatenate(
                    model.getEncodingsList().stream()
                        .map(name -> requireNonNull(byName.get(name)))
                        .toList()),
                inputs));
  }
}
