package org.methylstream.cli.serve;

import picocli.CommandLine.Command;

@Command(name = "dead-letters")
public final class DeadLettersCommand {}
