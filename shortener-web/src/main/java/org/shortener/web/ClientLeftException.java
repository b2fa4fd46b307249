package org.shortener.web;

import java.io.IOException;

/** Stops a download whose client has gone. It is no fault of the server's, and is not logged. */
public final class ClientLeftException extends IOException {
    ClientLeftException() {
        super("The client has left");
    }
}
