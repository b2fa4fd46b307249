package org.shortener.access;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;
import org.shortener.platform.Refusal;
import org.shortener.platform.Text;

/**
 * An authenticated user.
 *
 * @param keyName the API key that they used, or null in the console
 */
public record Caller(
        long userId, String name, Role role, @Nullable String keyName) implements Serializable {
    public boolean may(Permission permission) {
        return role.may(permission);
    }

    public void require(Permission permission) {
        if (!may(permission)) {
            throw Refusal.forbidden("The role " + Text.name(role) + " may not " + permission.description() + ".");
        }
    }

    public boolean is(@Nullable Long otherUserId) {
        return otherUserId != null && otherUserId == userId;
    }
}
