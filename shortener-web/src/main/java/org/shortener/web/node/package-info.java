/**
 * What a load balancer and a monitor ask of a node: health and metrics.
 */
@NullMarked
package org.shortener.web.node;

import org.jspecify.annotations.NullMarked;
