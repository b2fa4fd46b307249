/**
 * The Nodes screen.
 */
@NullMarked
package org.shortener.admin.node;

import org.jspecify.annotations.NullMarked;
