package org.shortener.launcher;

import picocli.CommandLine.Command;

@Command(name = "job", description = "Works with the jobs of a running server.", subcommands = RunJobCommand.class)
final class JobCommand {}
