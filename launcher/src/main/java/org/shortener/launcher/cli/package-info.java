/**
 * What all commands share: the settings from the environment and the --config file, the terminal, the exception that
 * ends a command with one line, and generated passwords.
 */
@NullMarked
package org.shortener.launcher.cli;

import org.jspecify.annotations.NullMarked;
