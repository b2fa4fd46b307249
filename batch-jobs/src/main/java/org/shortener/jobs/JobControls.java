package org.shortener.jobs;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * What the Jobs screen offers for starting a job by hand.
 *
 * @param warning what an operator must confirm before a real run
 * @param uploadPage for a job that needs a file, the page on which its runs are started and undone
 */
public record JobControls(
        boolean hasDryRun,
        @Nullable String warning,
        @Nullable String uploadPage) implements Serializable {
    public static final JobControls RUN = new JobControls(false, null, null);
    public static final JobControls RUN_AND_DRY_RUN = new JobControls(true, null, null);

    public static JobControls uploadAt(String page) {
        return new JobControls(false, null, page);
    }

    public JobControls withWarning(String text) {
        return new JobControls(hasDryRun, text, uploadPage);
    }
}
