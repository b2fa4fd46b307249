package org.shortener.link;

import java.util.Set;
import org.shortener.storage.Tx;

/**
 * Fired inside the transaction that erases a link, for those who keep something about it.
 *
 * @param targets every target that it has had
 */
public record LinkErased(Tx tx, long linkId, Set<String> targets) {}
