package org.shortener.launcher.client;

import picocli.CommandLine.Command;

@Command(name = "job", description = "Works with the jobs of a running server.", subcommands = RunJobCommand.class)
public final class JobCommand {}
