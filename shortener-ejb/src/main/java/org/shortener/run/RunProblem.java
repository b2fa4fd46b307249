package org.shortener.run;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * Something that a run found, or could not do.
 *
 * @param line of the file, in an import
 */
public record RunProblem(String detail, @Nullable Long line) implements Serializable {
    @Override
    public String toString() {
        return line == null ? detail : "Line " + line + ": " + detail;
    }
}
