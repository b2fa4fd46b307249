package org.shortener.jobs.integrity;

import jakarta.enterprise.context.Dependent;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import org.shortener.code.ShortAddress;
import org.shortener.integrity.CheckResult;
import org.shortener.integrity.CodeCheck;
import org.shortener.jobs.StretchReader;
import org.shortener.storage.Tx;

/** Goes through the whole registry by code. */
@Named
@Dependent
public class CodeCheckReader extends StretchReader<ShortAddress> {
    @Inject
    CodeCheck check;

    @Override
    protected ShortAddress start() {
        return CodeCheck.START;
    }

    @Override
    protected Stretch<ShortAddress> read(Tx tx, ShortAddress after) {
        CheckResult<ShortAddress> found = check.scan(tx, after, Integrity.ROWS_PER_CHUNK);
        return new Stretch<>(
                writing -> Integrity.found(Integrity.CODES, found.checked(), check.confirm(writing, found.suspects())),
                found.next());
    }
}
