package org.methylstream.learning;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toCollection;

import com.google.common.base.Throwables;
import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import com.google.common.hash.Hashing;
import com.google.common.util.concurrent.ExecutionError;
import com.google.common.util.concurrent.UncheckedExecutionException;
import com.google.protobuf.InvalidProtocolBufferException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.methylstream.encoding.Feature;
import org.methylstream.encoding.FittedEncoding;
import org.methylstream.encoding.tile.Inputs;
import org.methylstream.learning.data.LabelledWindows;
import org.methylstream.learning.learner.Examples;
import org.methylstream.learning.recipe.Member;
import org.methylstream.model.format.BaseModel;
import org.methylstream.model.format.Form;
import org.methylstream.model.kernel.Panel;
import org.methylstream.sequence.InputException;

/**
 * Fits each member once for each fold, keeping its scores of the held-out windows, and once on all
 * the windows, keeping its form. Encodings are fitted anew for each fold.
 */
public final class BaseFits {
  private final LabelledWindows data;
  private final List<Member> members;
  private final Folds folds;
  private final Workshop workshop;
  private final String dataKey;

  private record Fit(Member member, int fold) {}

  /** A fold's encoded windows, which the fits of members with the same encodings share. */
  private record Encoded(Examples examples, List<Feature> features, Inputs held) {}

  public BaseFits(LabelledWindows data, List<Member> members, int folds, Workshop workshop) {
    this.data = data;
    this.members = members;
    this.folds = new Folds(data.size(), folds);
    this.workshop = workshop;
    this.dataKey = data.hash() + " " + workshop.seed();
  }

  private List<Fit> fits(Shard shard) {
    List<Fit> own = new ArrayList<>();
    Random dealer = new Random(0);
    List<Integer> shards =
        IntStream.range(0, shard.count()).boxed().collect(toCollection(ArrayList::new));
    for (int i = 0; i < (folds.count() + 1) * members.size(); i++) {
      // Dealt in a new order each round, or the slowest learner could always fall to one shard.
      if (i % shard.count() == 0) {
        Collections.shuffle(shards, dealer);
      }
      if (shards.get(i % shard.count()) == shard.index()) {
        own.add(new Fit(members.get(i % members.size()), i / members.size()));
      }
    }
    return own;
  }

  /** Fits what the shard has and the work folder lacks. */
  public void run(Shard shard) {
    List<Fit> own = fits(shard);
    List<Fit> missing =
        own.stream().filter(fit -> workshop.work().read(key(fit)).isEmpty()).toList();
    workshop
        .log()
        .accept(
            "%d base models on %d folds and on all windows: %d fits to do, %d found done"
                .formatted(
                    members.size(), folds.count(), missing.size(), own.size() - missing.size()));
    Progress progress =
        new Progress(
            missing.stream().map(fit -> fit.member.name()).toList(),
            workshop.workers().threads(),
            workshop.log());
    LoadingCache<Map.Entry<List<String>, Integer>, Encoded> encoded =
        CacheBuilder.newBuilder()
            .weakValues()
            .build(CacheLoader.from(of -> encode(of.getKey(), of.getValue())));
    workshop
        .workers()
        .map(
            missing,
            fit -> {
              long start = System.nanoTime();
              workshop.work().write(key(fit), result(fit, shared(encoded, fit)));
              progress.finished(fit.member.name(), Duration.ofNanos(System.nanoTime() - start));
              return fit;
            });
  }

  /** Fits whatever is missing, and gathers the results. */
  public BaseModels finish() {
    run(Shard.ALL);
    return new BaseModels(
        members.stream().map(this::model).toList(),
        workshop
            .workers()
            .map(
                Member.encodingsOf(members),
                name -> FittedEncoding.fit(name, data.windows(), data.labels(), workshop.seed())),
        members.stream().map(this::outOfFold).toList());
  }

  /** The cache wraps failures, which would show bad input or a full heap as a bug. */
  private static Encoded shared(
      LoadingCache<Map.Entry<List<String>, Integer>, Encoded> encoded, Fit fit) {
    try {
      return encoded.getUnchecked(Map.entry(fit.member.encodings(), fit.fold));
    } catch (UncheckedExecutionException | ExecutionError wrapped) {
      Throwables.throwIfUnchecked(requireNonNull(wrapped.getCause()));
      throw wrapped;
    }
  }

  private Encoded encode(List<String> names, int fold) {
    LabelledWindows kept = data.select(folds.kept(fold));
    List<FittedEncoding> encodings =
        names.stream()
            .map(name -> FittedEncoding.fit(name, kept.windows(), kept.labels(), workshop.seed()))
            .toList();
    List<Feature> features = FittedEncoding.concatenate(encodings);
    return new Encoded(
        new Examples(features, Inputs.encode(kept.windows(), encodings), kept.labels()),
        features,
        Inputs.encode(data.windows().select(folds.held(fold)), encodings));
  }

  private byte[] result(Fit fit, Encoded encoded) {
    long seed =
        Hashing.farmHashFingerprint64()
            .hashString(workshop.seed() + " " + fit.member.name(), UTF_8)
            .asLong();
    Form form = fit.member.learner().fit(encoded.examples, seed);
    if (fit.fold == folds.count()) {
      return form.toByteArray();
    }
    short[] logOdds = Panel.score(form, encoded.features, encoded.held);
    ByteBuffer bytes = ByteBuffer.allocate(Short.BYTES * logOdds.length);
    bytes.asShortBuffer().put(logOdds);
    return bytes.array();
  }

  private String key(Fit fit) {
    return dataKey
        + " "
        + fit.member
        + (fit.fold == folds.count() ? "" : " fold " + fit.fold + " of " + folds.count());
  }

  private byte[] stored(Member member, int fold) {
    return workshop
        .work()
        .read(key(new Fit(member, fold)))
        .orElseThrow(
            () ->
                new InputException(
                    "a fit has gone from " + workshop.work().folder() + "; run the command again"));
  }

  private BaseModel model(Member member) {
    try {
      return BaseModel.newBuilder()
          .setName(member.name())
          .addAllEncodings(member.encodings())
          .setForm(Form.parseFrom(stored(member, folds.count())))
          .build();
    } catch (InvalidProtocolBufferException e) {
      throw new UncheckedIOException(e);
    }
  }

  private short[] outOfFold(Member member) {
    short[] logOdds = new short[data.size()];
    for (int fold = 0; fold < folds.count(); fold++) {
      ByteBuffer.wrap(stored(member, fold))
          .asShortBuffer()
          .get(logOdds, folds.from(fold), folds.held(fold).length);
    }
    return logOdds;
  }
}
