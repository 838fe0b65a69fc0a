package org.methylstream.cli.serve;

import picocli.CommandLine.Command;

@Command(name = "demo")
public final class DemoCommand {}
