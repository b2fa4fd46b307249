package org.shortener.pool;

import java.util.function.Supplier;

/**
 * A new link's need of a code.
 *
 * @param subject its owner, domain and target as one text
 * @param tries how many codes it has already tried and lost
 */
public record CodeRequest(Supplier<String> subject, int tries) {}
