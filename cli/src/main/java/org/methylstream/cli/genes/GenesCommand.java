package org.methylstream.cli.genes;

import picocli.CommandLine.Command;

/** Works with genes, where the other commands work with sites. */
@Command(
    name = "genes",
    description = "Rank the genes of a pathway.",
    subcommands = RankCommand.class)
public final class GenesCommand {}
