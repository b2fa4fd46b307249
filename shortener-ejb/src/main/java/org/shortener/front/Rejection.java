package org.shortener.front;

/**
 * Why the listener refuses a request that the container will not see.
 *
 * @param code stable, for programs
 * @param detail for a person: what to do
 */
public record Rejection(int status, String code, String detail) {}
