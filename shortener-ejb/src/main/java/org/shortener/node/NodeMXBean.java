package org.shortener.node;

/**
 * A running node's management interface, for the launcher or an operator's JMX tool. It is {@code
 * org.shortener:type=Node}.
 */
public interface NodeMXBean {
    /** Whether this start made the user {@code admin}, whose password is then the one in the settings. */
    boolean isFirstStart();

    /** Refuses new requests, and waits for those in flight. */
    void drain();
}
