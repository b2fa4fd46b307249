package org.shortener.target;

/** This shortener's own addresses, to which no link may lead. */
public interface OwnHosts {
    /** Whether a browser that is sent to this host and port comes back here. */
    boolean isOurs(Host host, int port);
}
