package org.shortener.launcher;

import java.nio.file.Files;
import java.nio.file.Path;

/** A command did not do its work. The message is one line that says why. */
final class CommandException extends RuntimeException {
    CommandException(String message) {
        super(message);
    }

    CommandException(String message, Throwable cause) {
        super(message, cause);
    }

    static void unlessReadable(Path file) {
        if (!Files.isRegularFile(file) || !Files.isReadable(file)) {
            throw new CommandException(file + " is not a file that can be read.");
        }
    }
}
