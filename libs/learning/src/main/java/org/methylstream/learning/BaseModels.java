package org.methylstream.learning;

import java.util.List;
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
    return workers.map(
        models,
        model ->
            Panel.score(
                model.getForm(),
                FittedEncoding.concatenate(
                    FittedEncoding.named(model.getEncodingsList(), encodings)),
                inputs));
  }
}
