/**
 * The commands that run the server in this process: booting Payara Micro, the log files, and the graceful shutdown on
 * a signal. Payara's boot files are resources of this package, and name two of the launcher's classes.
 */
@NullMarked
package org.shortener.launcher.server;

import org.jspecify.annotations.NullMarked;
