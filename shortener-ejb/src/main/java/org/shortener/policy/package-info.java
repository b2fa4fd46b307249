/**
 * The installation's one reclamation policy: how long a link may be idle, its grace period, its code's quarantine,
 * and the pause switch.
 */
@NullMarked
package org.shortener.policy;

import org.jspecify.annotations.NullMarked;
