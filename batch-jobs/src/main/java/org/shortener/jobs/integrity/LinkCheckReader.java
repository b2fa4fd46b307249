package org.shortener.jobs.integrity;

import jakarta.enterprise.context.Dependent;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import org.shortener.integrity.CheckResult;
import org.shortener.integrity.LinkCheck;
import org.shortener.jobs.StretchReader;
import org.shortener.storage.Tx;

/** Goes through all links by id. */
@Named
@Dependent
public class LinkCheckReader extends StretchReader<Long> {
    @Inject
    LinkCheck check;

    @Override
    protected Long start() {
        return 0L;
    }

    @Override
    protected Stretch<Long> read(Tx tx, Long afterId) {
        CheckResult<Long> found = check.scan(tx, afterId, Integrity.ROWS_PER_CHUNK);
        return new Stretch<>(
                writing -> Integrity.found(Integrity.LINKS, found.checked(), check.confirm(writing, found.suspects())),
                found.next());
    }
}
