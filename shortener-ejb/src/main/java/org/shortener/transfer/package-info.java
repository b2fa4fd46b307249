/**
 * Moving in and out: reading the files that other shorteners and spreadsheets write, the links export, and the
 * embedded database's backup. A file is surveyed whole before its first link is imported, so what is ambiguous is
 * refused before anything is changed.
 */
@NullMarked
package org.shortener.transfer;

import org.jspecify.annotations.NullMarked;
