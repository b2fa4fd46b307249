/**
 * The audit trail: its events, its reassignments, and one code's timeline.
 */
@NullMarked
package org.shortener.admin.audit;

import org.jspecify.annotations.NullMarked;
