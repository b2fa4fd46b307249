/**
 * What every HTTP request passes through, whatever it asks for: its id, its log line, and the way a refusal becomes
 * a status.
 */
@NullMarked
package org.shortener.web;

import org.jspecify.annotations.NullMarked;
