package org.shortener.web;

import jakarta.annotation.PreDestroy;
import jakarta.ejb.Schedule;
import jakarta.ejb.Singleton;
import jakarta.ejb.Startup;
import jakarta.ejb.TransactionManagement;
import jakarta.ejb.TransactionManagementType;
import jakarta.inject.Inject;

/** Sees to it that a quiet node's requests reach the log within a second. */
@Singleton
@Startup
@TransactionManagement(TransactionManagementType.BEAN)
public class RequestLogTimer {
    @Inject
    RequestLog log;

    @PreDestroy
    void stop() {
        log.flush();
    }

    @Schedule(second = "*", minute = "*", hour = "*", persistent = false)
    void flush() {
        log.flush();
    }
}
