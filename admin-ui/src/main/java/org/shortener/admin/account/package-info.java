/**
 * The People screen: users, API keys and one's own password.
 */
@NullMarked
package org.shortener.admin.account;

import org.jspecify.annotations.NullMarked;
