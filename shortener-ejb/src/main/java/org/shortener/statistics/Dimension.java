package org.shortener.statistics;

/** A way to break people's visits down. */
public enum Dimension {
    REFERRER('r'),
    BROWSER('b'),
    SYSTEM('s'),
    DEVICE('d'),
    COUNTRY('c');

    /** The referrer of a visit that had none. No host has brackets like these. */
    public static final String DIRECT = "(direct)";

    /** Stands for the visits that have no name in a dimension, or one that did not fit. */
    public static final String OTHER = "(other)";

    /** Part of the stored format. */
    final char letter;

    Dimension(char letter) {
        this.letter = letter;
    }
}
