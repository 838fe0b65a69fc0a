package org.methylstream.cli.models;

import picocli.CommandLine.Command;

/** Gets public data. */
@Command(
    name = "data",
    description = "Download the papers' data.",
    subcommands = FetchCommand.class)
public final class DataCommand {}
