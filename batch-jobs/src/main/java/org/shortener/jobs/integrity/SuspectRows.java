package org.shortener.jobs.integrity;

import java.util.List;

/**
 * The rows of a page that seemed wrong, to be confirmed under their locks.
 *
 * @param checked how many rows the page had
 * @param <K> the key of a row
 */
record SuspectRows<K>(int checked, List<K> keys) {}
