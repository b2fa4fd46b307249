package org.shortener.launcher.cli;

import java.io.PrintStream;

/** The process's real standard streams. While the server runs, {@code System.out} and {@code System.err} lead to its log. */
public final class Terminal {
    public static final PrintStream OUT = System.out;
    public static final PrintStream ERR = System.err;

    private Terminal() {}

    /** Redirects {@code System.out} and {@code System.err}. It is in this class so that the real streams are saved first. */
    public static void redirectSystemStreams(PrintStream target) {
        System.setOut(target);
        System.setErr(target);
    }
}
