package org.methylstream.learning;

import java.util.function.Consumer;

/** Where and how training runs. Only the seed has any effect on the model. */
public record Workshop(long seed, WorkFolder work, Workers workers, Consumer<String> log) {}
