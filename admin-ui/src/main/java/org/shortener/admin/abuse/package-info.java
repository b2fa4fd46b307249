/**
 * The Abuse screen: visitors' reports and the blocked hosts.
 */
@NullMarked
package org.shortener.admin.abuse;

import org.jspecify.annotations.NullMarked;
