package org.shortener.jobs.integrity;

import jakarta.enterprise.context.Dependent;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.util.List;
import org.shortener.code.Region;
import org.shortener.integrity.PoolCheck;
import org.shortener.jobs.step.ReadOnlyProcessor;
import org.shortener.storage.Tx;

/** Describes each code that a region's pool offers though it is taken. */
@Named
@Dependent
public class PoolCheckProcessor extends ReadOnlyProcessor<Region, List<String>> {
    @Inject
    PoolCheck check;

    @Override
    protected List<String> process(Tx tx, Region region) {
        return check.violations(tx, region);
    }
}
