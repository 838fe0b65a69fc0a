package org.methylstream.model;

/**
 * What the base models hand to the meta-model.
 *
 * @param logOdds those of the scored sites, one base model after another
 */
public record Scores(Sites sites, short[] logOdds) {}
