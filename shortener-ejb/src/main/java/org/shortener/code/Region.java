package org.shortener.code;

import java.io.Serializable;
import org.shortener.error.ErrorCode;
import org.shortener.platform.Refusal;
import org.shortener.settings.SharedLimits;

/** A region's name: a letter and a digit. It begins each of the region's generated codes, and names its pool table. */
public record Region(String name) implements Serializable {
    public Region {
        if (!SharedLimits.REGION.matcher(name).matches()) {
            throw new Refusal(ErrorCode.INVALID_REGION, "A region's name is a small letter and a digit, such as u1.");
        }
    }

    @Override
    public String toString() {
        return name;
    }
}
