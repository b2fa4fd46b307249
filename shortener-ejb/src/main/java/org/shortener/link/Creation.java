package org.shortener.link;

import org.shortener.platform.Refusal;

/** How the making of one link ended. */
public sealed interface Creation {
    record Made(LinkView link) implements Creation {}

    record Refused(Refusal refusal) implements Creation {}

    default LinkView orThrow() {
        return switch (this) {
            case Made made -> made.link();
            case Refused refused -> throw refused.refusal();
        };
    }
}
