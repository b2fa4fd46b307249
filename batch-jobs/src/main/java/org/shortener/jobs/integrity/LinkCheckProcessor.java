package org.shortener.jobs.integrity;

import jakarta.enterprise.context.Dependent;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.util.List;
import org.shortener.integrity.LinkCheck;
import org.shortener.jobs.step.ReadOnlyProcessor;
import org.shortener.link.Link;
import org.shortener.storage.Tx;

/** Finds the links of a page that seem wrong. */
@Named
@Dependent
public class LinkCheckProcessor extends ReadOnlyProcessor<List<Link>, SuspectRows<Long>> {
    @Inject
    LinkCheck check;

    @Override
    protected SuspectRows<Long> process(Tx tx, List<Link> rows) {
        return new SuspectRows<>(rows.size(), check.suspects(tx, rows));
    }
}
