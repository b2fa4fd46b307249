package org.shortener.front;

import org.shortener.error.ErrorCode;

/**
 * The error with which the listener rejects a request that the container will not see.
 *
 *
 * @param detail for a person: what to do
 */
public record ListenerRejection(int status, ErrorCode code, String detail) {}
