package org.shortener.settings;

/** A reason not to start that the operator can mend. Its message is one line that says what to do. */
public final class CannotStart extends RuntimeException {
    public CannotStart(String message) {
        super(message);
    }

    public CannotStart(String message, Throwable cause) {
        super(message, cause);
    }
}
