package org.shortener.admin.link;

import org.jspecify.annotations.Nullable;

/** An action on one link or on a selection. Those with a warning ask for confirmation, and take a reason. */
public enum LinkAction {
    PIN("Pinned", null),
    UNPIN("Unpinned", null),
    DISABLE("Disabled", null),
    ENABLE("Enabled", null),
    RESTORE("Restored", null),
    DELETE("Deleted", "Visitors will get the expired page. You can restore a link until its code goes to another."),
    BLOCK(
            "Blocked",
            "Visitors will be told that an administrator blocked the link, and its code will never be released."),
    UNBLOCK("Unblocked", "Visitors will reach the target again."),
    RELEASE("Released", "The code may go to somebody else's link at once. After that, this cannot be undone."),
    ERASE(
            "Erased",
            "The target, title, tags and visit details will be wiped from the link and its history, and the code retired. This cannot be undone.");

    private final String done;
    private final @Nullable String warning;

    LinkAction(String done, @Nullable String warning) {
        this.done = done;
        this.warning = warning;
    }

    String done() {
        return done;
    }

    public @Nullable String warning() {
        return warning;
    }
}
