package org.shortener.link.create;

import org.shortener.link.query.LinkView;
import org.shortener.platform.Refusal;

/** The result of creating one link. */
public sealed interface CreateResult {
    /** The link is new, unless one that was there already is {@code reused}. */
    record Made(LinkView link, boolean reused) implements CreateResult {}

    record Refused(Refusal refusal) implements CreateResult, CreateBatch.Item {}

    default LinkView orThrow() {
        return switch (this) {
            case Made made -> made.link();
            case Refused refused -> throw refused.refusal();
        };
    }
}
