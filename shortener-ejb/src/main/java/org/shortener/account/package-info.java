/**
 * Users, their passwords and their API keys. Passwords and keys are stored only as hashes. A user with a history is
 * disabled, never deleted.
 */
@NullMarked
package org.shortener.account;

import org.jspecify.annotations.NullMarked;
