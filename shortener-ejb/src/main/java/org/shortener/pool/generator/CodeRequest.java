package org.shortener.pool.generator;

import java.util.function.Supplier;

/**
 * Input to a code generator, for one new link.
 *
 * @param subject the link's owner, domain and target as one text
 * @param tries how many of its candidates were already taken
 */
public record CodeRequest(Supplier<String> subject, int tries) {}
