package org.shortener.launcher.server;

import java.util.logging.LogManager;

/** A log manager that keeps the log open while the JVM shuts down. The JDK would drop every handler just as the server begins to stop. */
public final class ServerLogManager extends LogManager {
    @Override
    public void reset() {
        if (!Thread.currentThread().getName().equals("Logging-Cleaner")) {
            super.reset();
        }
    }
}
