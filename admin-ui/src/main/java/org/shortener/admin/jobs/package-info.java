/**
 * The Jobs screen, with the reclamation policy.
 */
@NullMarked
package org.shortener.admin.jobs;

import org.jspecify.annotations.NullMarked;
