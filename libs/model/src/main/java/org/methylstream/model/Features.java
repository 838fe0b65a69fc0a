package org.methylstream.model;

/**
 * What the encoder hands to the base models. Most features are views or sliding sums of the bases,
 * which the base models work out tile by tile.
 *
 * @param ready the other features' levels for the scored sites, one column after another
 */
public record Features(Sites sites, byte[] ready) {}
