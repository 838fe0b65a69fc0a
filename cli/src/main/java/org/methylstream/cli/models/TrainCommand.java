package org.methylstream.cli.models;

import picocli.CommandLine.Command;

@Command(name = "train")
public final class TrainCommand {}
