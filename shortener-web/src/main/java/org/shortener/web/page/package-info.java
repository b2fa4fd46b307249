/**
 * The public pages and their files. Templates escape every value, and pages load nothing from other hosts.
 */
@NullMarked
package org.shortener.web.page;

import org.jspecify.annotations.NullMarked;
