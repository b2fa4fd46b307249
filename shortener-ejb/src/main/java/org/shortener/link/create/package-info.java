/**
 * Creating links. The service validates a request, the queue groups requests into one transaction, and the writer claims
 * their codes and inserts the rows.
 */
@NullMarked
package org.shortener.link.create;

import org.jspecify.annotations.NullMarked;
