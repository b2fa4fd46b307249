/**
 * YOURLS's API at /yourls-api.php, for the tools that speak it. It only translates: the services and keys are our own.
 */
@NullMarked
package org.shortener.web.yourls;

import org.jspecify.annotations.NullMarked;
