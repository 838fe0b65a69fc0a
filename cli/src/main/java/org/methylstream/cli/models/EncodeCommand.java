package org.methylstream.cli.models;

import picocli.CommandLine.Command;

@Command(name = "encode")
public final class EncodeCommand {}
