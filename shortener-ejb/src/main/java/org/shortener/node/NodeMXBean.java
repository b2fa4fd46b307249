package org.shortener.node;

/** What the launcher, or an operator's JMX tool, can ask of a running node. It is {@code org.shortener:type=Node}. */
public interface NodeMXBean {
    /** Whether this start made the user {@code admin}, whose password is then the one in the settings. */
    boolean isFirstStart();

    /** Refuses new requests, and waits for those under way. */
    void drain();
}
