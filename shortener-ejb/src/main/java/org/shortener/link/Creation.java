package org.shortener.link;

import org.shortener.platform.Refusal;

/** How the making of one link ended. */
public sealed interface Creation {
    /** The link is new, unless one that was there already is {@code reused}. */
    record Made(LinkView link, boolean reused) implements Creation {}

    record Refused(Refusal refusal) implements Creation, Order.Item {}

    default LinkView orThrow() {
        return switch (this) {
            case Made made -> made.link();
            case Refused refused -> throw refused.refusal();
        };
    }
}
