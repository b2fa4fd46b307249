package org.shortener.settings;

/** A startup failure that the operator can fix. Its message is one line that says what to do. */
public final class StartupException extends RuntimeException {
    public StartupException(String message) {
        super(message);
    }

    public StartupException(String message, Throwable cause) {
        super(message, cause);
    }
}
