package org.shortener.launcher.cli;

import java.nio.file.Files;
import java.nio.file.Path;

/** The failure of a command. The message is one line that says why. */
public final class CommandException extends RuntimeException {
    public CommandException(String message) {
        super(message);
    }

    public CommandException(String message, Throwable cause) {
        super(message, cause);
    }

    public static void requireReadable(Path file) {
        if (!Files.isRegularFile(file) || !Files.isReadable(file)) {
            throw new CommandException(file + " is not a file that can be read.");
        }
    }
}
