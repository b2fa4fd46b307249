/** Abuse handling: the service that blocks hosts, and the queue of links that visitors have reported. */
@NullMarked
package org.shortener.abuse;

import org.jspecify.annotations.NullMarked;
