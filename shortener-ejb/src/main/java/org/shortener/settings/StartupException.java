package org.shortener.settings;

/** A reason not to start that the operator can mend. Its message is one line that says what to do. */
public final class StartupException extends RuntimeException {
    public StartupException(String message) {
        super(message);
    }

    public StartupException(String message, Throwable cause) {
        super(message, cause);
    }
}
