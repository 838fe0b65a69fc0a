package org.methylstream.cli.serve;

import picocli.CommandLine.Command;

@Command(name = "serve")
public final class ServeCommand {}
