package org.shortener.link;

import org.shortener.storage.Tx;

/**
 * Fired inside the transaction in which a link that has visits gets another owner or other tags, or is erased.
 */
public record Regrouped(Tx tx, long linkId) {}
