package org.methylstream.model;

import static org.methylstream.model.kernel.Shapes.require;

import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.methylstream.encoding.FittedEncoding;
import org.methylstream.encoding.Windows;
import org.methylstream.encoding.tile.Inputs;
import org.methylstream.model.format.BaseModel;
import org.methylstream.model.format.EncodingState;
import org.methylstream.model.format.MetaModel;
import org.methylstream.model.format.Stack;
import org.methylstream.model.kernel.Panel;
import org.methylstream.sequence.Answer;
import org.methylstream.sequence.Chunk;
import org.methylstream.sequence.Edges;
import org.methylstream.sequence.Piece;
import org.methylstream.sequence.ScanOptions;
import org.methylstream.sequence.read.SequenceRecord;

/**
 * A trained stack. Its three stages are pure functions, which the services run one each and {@link
 * LocalScanner} runs in a row. It is safe to share between threads.
 */
public final class Model {
  /** What a modification may be called: it stands unquoted in every output format. */
  public static final Pattern MODIFICATION =
      Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{N}_.,'+-]{0,31}");

  public static final int MOST_BASE_MODELS = 1000;

  private final Stack stack;
  private final Card card;
  private final List<FittedEncoding> encodings;
  private final SiteFinder finder;
  private final Panel baseModels;
  private final MetaFeatures metaFeatures;
  private final Panel metaModel;
  private final Caller caller;

  /**
   * @throws IllegalArgumentException if the stack's parts do not fit one another
   */
  Model(String name, String hash, Stack stack) {
    int window = Windows.checkLength(stack.getWindow());
    require(stack.getBases().matches("[ACGU]{1,4}"), "the centre bases");
    require(MODIFICATION.matcher(stack.getModification()).matches(), "the modification's letters");
    require(
        stack.getBaseModelsCount() > 0 && stack.getBaseModelsCount() <= MOST_BASE_MODELS,
        "the base models");
    require(!stack.getAdapterFilter() || window / 2 >= Adapter.LENGTH, "the filters");
    this.stack = stack;
    this.card = Card.of(name, hash, stack);
    Map<String, FittedEncoding> byName = new LinkedHashMap<>();
    for (EncodingState encoding : stack.getEncodingsList()) {
      double[] state = encoding.getStateList().stream().mapToDouble(value -> value).toArray();
      require(
          byName.put(encoding.getName(), new FittedEncoding(encoding.getName(), window, state))
              == null,
          "the encodings");
    }
    this.encodings = List.copyOf(byName.values());
    this.finder = new SiteFinder(window, stack.getBases(), stack.getAdapterFilter());
    this.baseModels =
        new Panel(
            window,
            stack.getBaseModelsList().stream().map(BaseModel::getForm).toList(),
            stack.getBaseModelsList().stream()
                .map(this::encodings)
                .map(FittedEncoding::concatenate)
                .toList());
    MetaModel meta = stack.getMetaModel();
    this.metaFeatures = new MetaFeatures(card.baseModels(), meta.getGridsList(), meta.getScale());
    this.metaModel = new Panel(0, List.of(meta.getForm()), List.of(metaFeatures.features()));
    this.caller = new Caller(name, stack, finder);
  }

  public String name() {
    return card.name();
  }

  /** The SHA-256 of the model's name and content, in hexadecimal. */
  public String hash() {
    return card.hash();
  }

  public Card card() {
    return card;
  }

  /** The model as its file holds it. */
  public Stack stack() {
    return stack;
  }

  /** The fitted encodings that one of its base models reads, in order. */
  public List<FittedEncoding> encodings(BaseModel member) {
    require(member.getEncodingsCount() <= encodings.size(), "the encodings");
    return FittedEncoding.named(member.getEncodingsList(), encodings);
  }

  /** How the meta-model reads the base models' scores. */
  public MetaFeatures metaFeatures() {
    return metaFeatures;
  }

  /** The bases on either side of a site in its window. */
  public int flank() {
    return card.window() / 2;
  }

  /** The most that {@link Features#ready} or {@link Scores#logOdds} holds for a site. */
  public int bytesPerSite() {
    return Math.max(readyColumns(), Short.BYTES * stack.getBaseModelsCount());
  }

  private int readyColumns() {
    return encodings.stream().mapToInt(FittedEncoding::readyColumns).sum();
  }

  /** The first stage: finds the sites, and works out the features that are no view of the bases. */
  public Features encode(Chunk chunk, Edges edges) {
    Sites sites = finder.find(chunk, edges);
    ByteArrayOutputStream ready = new ByteArrayOutputStream();
    if (readyColumns() > 0) {
      Windows windows = finder.windows(sites);
      encodings.forEach(encoding -> ready.writeBytes(encoding.ready(windows)));
    }
    return new Features(sites, ready.toByteArray());
  }

  /** The second stage: every base model scores every site. */
  public Scores score(Features features) {
    Windows windows = finder.windows(features.sites());
    require(features.ready().length == (long) readyColumns() * windows.size(), "the features");
    Map<String, byte[]> ready = new HashMap<>();
    int from = 0;
    for (FittedEncoding encoding : encodings) {
      int to = from + encoding.readyColumns() * windows.size();
      ready.put(encoding.name(), Arrays.copyOfRange(features.ready(), from, to));
      from = to;
    }
    return new Scores(features.sites(), baseModels.score(new Inputs(windows, ready)));
  }

  /** The third stage: the meta-model's score, its p-value and the call. */
  public Answer combine(Scores scores, ScanOptions options) {
    require(
        scores.logOdds().length == (long) stack.getBaseModelsCount() * scores.sites().scored(),
        "the scores");
    return caller.call(scores.sites(), stackLogOdds(scores.logOdds()), options);
  }

  /** All three stages on one sequence, on this thread. {@link LocalScanner} streams many. */
  public Answer scan(String id, String sequence, ScanOptions options) {
    SequenceRecord record = SequenceRecord.parse(id, sequence, 0);
    Chunk chunk =
        new Chunk(List.of(Piece.whole(record.id(), 0, record.bases().length)), record.bases());
    return answer(chunk, options);
  }

  Answer answer(Chunk chunk, ScanOptions options) {
    return combine(score(encode(chunk, options.edges())), options);
  }

  /** The log-odds of windows of the model's length, one base model after another. */
  public short[] baseLogOdds(Windows windows) {
    return baseModels.score(Inputs.encode(windows, encodings));
  }

  /** The meta-model's log-odds, given the base models'. */
  public short[] stackLogOdds(short[] baseLogOdds) {
    return metaModel.score(metaFeatures.inputs(baseLogOdds));
  }
}
