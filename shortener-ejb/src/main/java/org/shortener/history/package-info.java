/**
 * Questions about the past, answered from the audit trail: who changed what, and where a code led at an instant.
 */
@NullMarked
package org.shortener.history;

import org.jspecify.annotations.NullMarked;
