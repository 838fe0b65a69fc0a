package org.methylstream.cli.models;

import picocli.CommandLine.Command;

@Command(name = "data")
public final class DataCommand {}
