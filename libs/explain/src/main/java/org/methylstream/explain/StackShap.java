package org.methylstream.explain;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.methylstream.encoding.Feature;
import org.methylstream.encoding.FittedEncoding;
import org.methylstream.encoding.Windows;
import org.methylstream.encoding.tile.Inputs;
import org.methylstream.explain.shap.Attribution;
import org.methylstream.explain.shap.Player;
import org.methylstream.explain.shap.Shap;
import org.methylstream.model.MetaFeatures;
import org.methylstream.model.Model;
import org.methylstream.model.format.BaseModel;
import org.methylstream.model.format.Form;

/** The Shapley values of a stack's meta-model and base models, against one set of windows. */
public final class StackShap {
  private final Model model;
  private final Windows background;
  private final Part meta;
  private final Map<Integer, Part> members = new ConcurrentHashMap<>();

  /**
   * One model of the stack.
   *
   * @param inputs gives what it reads of some windows
   */
  public record Part(String name, Form form, Shap shap, Function<Windows, Inputs> inputs) {
    /** What its output, and so each Shapley value, is measured in. */
    public String scale() {
      return form.getGivesProbability() ? "probability" : "log-odds";
    }

    public List<Attribution> explain(Windows windows) {
      return shap.explain(inputs.apply(windows));
    }
  }

  public StackShap(Model model, Windows background) {
    this.model = model;
    this.background = background;
    MetaFeatures scores = model.metaFeatures();
    meta =
        part(
            model.card().metaModel(),
            model.stack().getMetaModel().getForm(),
            scores.features(),
            model.card().baseModels().stream().map(name -> new Player(name, 0)).toList(),
            windows -> scores.inputs(model.baseLogOdds(windows)));
  }

  /** Its players are the base models, in order. */
  public Part metaModel() {
    return meta;
  }

  public Part baseModel(int index) {
    return members.computeIfAbsent(index, _ -> member(model.stack().getBaseModels(index)));
  }

  private Part member(BaseModel member) {
    List<FittedEncoding> encodings = model.encodings(member);
    List<Player> players = new ArrayList<>();
    for (FittedEncoding encoding : encodings) {
      for (Feature feature : encoding.features()) {
        players.add(Player.of(encoding.name(), feature, background.length()));
      }
    }
    return part(
        member.getName(),
        member.getForm(),
        FittedEncoding.concatenate(encodings),
        players,
        windows -> Inputs.encode(windows, encodings));
  }

  private Part part(
      String name,
      Form form,
      List<Feature> features,
      List<Player> players,
      Function<Windows, Inputs> inputs) {
    return new Part(name, form, Shap.of(form, features, players, inputs.apply(background)), inputs);
  }
}
