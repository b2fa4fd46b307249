/**
 * What a visit's headers and address say: browser, system, device, referrer and country.
 */
@NullMarked
package org.shortener.visit.detail;

import org.jspecify.annotations.NullMarked;
