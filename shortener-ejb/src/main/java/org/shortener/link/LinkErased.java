package org.shortener.link;

import java.util.Set;
import org.shortener.storage.Tx;

/**
 * The CDI event that a link is being erased, fired inside its transaction for whatever stores text about it.
 *
 * @param targets every target that it has had
 */
public record LinkErased(Tx tx, long linkId, Set<String> targets) {}
