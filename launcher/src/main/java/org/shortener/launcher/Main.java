package org.shortener.launcher;

import java.io.PrintStream;
import org.shortener.settings.StartupException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

/** Reads the command line. Whatever the operator can mend ends as one line on standard error. */
@Command(
        name = "shortener",
        description = "A self-hosted URL shortener. Settings come from SHORTENER_* variables or a properties file.",
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        versionProvider = Main.Version.class,
        subcommands = {
            ServeCommand.class,
            DemoCommand.class,
            ShortenCommand.class,
            ImportCommand.class,
            ExportCommand.class,
            JobCommand.class,
            BackupCommand.class,
            RestoreCommand.class,
            AfterRestoreCommand.class,
            ResetPasswordCommand.class
        })
public final class Main {
    /** The real streams. While the server runs, {@code System.out} and {@code System.err} lead to its log. */
    static final PrintStream OUT = System.out;

    static final PrintStream ERR = System.err;

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"Shortener " + Main.class.getPackage().getImplementationVersion()};
        }
    }

    private Main() {}

    public static void main(String[] args) {
        System.setProperty("java.util.logging.manager", ServerLogManager.class.getName());
        System.exit(new CommandLine(new Main())
                .setExpandAtFiles(false)
                .setExecutionExceptionHandler((failure, command, parsed) -> {
                    if (!(failure instanceof StartupException || failure instanceof CommandException)) {
                        throw failure;
                    }
                    ERR.println(failure.getMessage());
                    return 1;
                })
                .execute(args));
    }
}
