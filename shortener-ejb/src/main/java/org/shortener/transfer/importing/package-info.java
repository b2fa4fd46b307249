/**
 * Makes links of the rows of a file, keeps the rejected rows, and undoes an import. A file is analysed whole first,
 * so what is ambiguous is refused before anything is changed.
 */
@NullMarked
package org.shortener.transfer.importing;

import org.jspecify.annotations.NullMarked;
