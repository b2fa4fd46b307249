package org.shortener.jobs.demo;

/** How the launcher has the demo filled. It exists only in a process that was started as the demo. */
public interface DemoMXBean {
    void fill();
}
