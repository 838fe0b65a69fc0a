package org.methylstream.genes.matrix;

import java.util.List;

/**
 * What one file gave the matrix.
 *
 * @param genes how many it lists
 * @param values how many are not zero
 * @param unresolved its identifiers that stand for no one gene, whose rows were left out
 * @param textColumns its columns that hold labels, which were left out
 */
public record Source(
    String name,
    int genes,
    int features,
    int values,
    List<String> unresolved,
    List<String> textColumns) {}
