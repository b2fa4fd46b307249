package org.shortener.platform;

import java.util.concurrent.atomic.AtomicBoolean;
import java.util.logging.Level;
import java.util.logging.Logger;

/**
 * A task that a timer repeats. A run never throws, because the container removes a timer that does; it never
 * overlaps the run before it; and an outage is logged once, not at every tick.
 */
public final class PeriodicTask {
    private static final Logger LOG = Logger.getLogger(PeriodicTask.class.getName());

    private final String name;
    private final Runnable task;
    private final AtomicBoolean running = new AtomicBoolean();
    private boolean failing;

    public PeriodicTask(String name, Runnable task) {
        this.name = name;
        this.task = task;
    }

    public void run() {
        if (!running.compareAndSet(false, true)) {
            return;
        }
        try {
            task.run();
            if (failing) {
                LOG.info(() -> name + " works again");
            }
            failing = false;
        } catch (RuntimeException e) {
            LOG.log(failing ? Level.FINE : Level.WARNING, e, () -> name + " failed, and will be tried again");
            failing = true;
        } finally {
            running.set(false);
        }
    }
}
