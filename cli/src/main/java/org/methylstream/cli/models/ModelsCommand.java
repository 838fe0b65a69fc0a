package org.methylstream.cli.models;

import picocli.CommandLine.Command;

@Command(name = "models")
public final class ModelsCommand {}
