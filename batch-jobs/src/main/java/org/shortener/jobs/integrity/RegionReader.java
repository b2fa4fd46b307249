package org.shortener.jobs.integrity;

import jakarta.enterprise.context.Dependent;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.shortener.code.Region;
import org.shortener.integrity.PoolCheck;
import org.shortener.jobs.step.PagingReader;
import org.shortener.storage.Tx;

/** Reads the regions, one as each item. */
@Named
@Dependent
public class RegionReader extends PagingReader<Region, List<Region>> {
    @Inject
    PoolCheck check;

    @Override
    protected List<Region> start() {
        return context.read(check::regions);
    }

    @Override
    protected @Nullable ReadResult<Region, List<Region>> read(Tx tx, List<Region> left) {
        return left.isEmpty() ? null : new ReadResult<>(left.getFirst(), left.subList(1, left.size()));
    }
}
