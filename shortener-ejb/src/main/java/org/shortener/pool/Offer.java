package org.shortener.pool;

/**
 * A code that a new link may try to claim.
 *
 * @param released whether an earlier link held it
 */
public record Offer(String code, boolean released) {}
