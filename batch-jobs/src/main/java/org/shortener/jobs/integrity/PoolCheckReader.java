package org.shortener.jobs.integrity;

import jakarta.enterprise.context.Dependent;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.util.List;
import org.shortener.code.Region;
import org.shortener.integrity.PoolCheck;
import org.shortener.jobs.StretchReader;
import org.shortener.storage.Tx;

/** Checks one region's pool in each chunk. */
@Named
@Dependent
public class PoolCheckReader extends StretchReader<List<Region>> {
    @Inject
    PoolCheck check;

    @Override
    protected List<Region> start() {
        return context.read(check::regions);
    }

    @Override
    protected Stretch<List<Region>> read(Tx tx, List<Region> regions) {
        List<String> violations = check.violations(tx, regions.getFirst());
        return new Stretch<>(
                writing -> Integrity.found(Integrity.CODES, 0, violations),
                regions.size() == 1 ? null : regions.subList(1, regions.size()));
    }
}
