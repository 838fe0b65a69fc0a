package org.methylstream.cli.models;

import picocli.CommandLine.Command;

@Command(name = "evaluate")
public final class EvaluateCommand {}
