package org.methylstream.cli.predict;

import picocli.CommandLine.Command;

@Command(name = "predict")
public final class PredictCommand {}
