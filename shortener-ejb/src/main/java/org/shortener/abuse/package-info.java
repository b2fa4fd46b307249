/**
 * What an administrator has against abuse: the list of blocked hosts, and the queue of links that visitors have
 * reported.
 */
@NullMarked
package org.shortener.abuse;

import org.jspecify.annotations.NullMarked;
