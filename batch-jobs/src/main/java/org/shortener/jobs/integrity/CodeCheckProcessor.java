package org.shortener.jobs.integrity;

import jakarta.enterprise.context.Dependent;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.util.List;
import org.shortener.code.RegistryEntry;
import org.shortener.code.ShortAddress;
import org.shortener.integrity.CodeCheck;
import org.shortener.jobs.step.ReadOnlyProcessor;
import org.shortener.storage.Tx;

/** Finds the registry rows of a page that seem wrong. */
@Named
@Dependent
public class CodeCheckProcessor extends ReadOnlyProcessor<List<RegistryEntry>, SuspectRows<ShortAddress>> {
    @Inject
    CodeCheck check;

    @Override
    protected SuspectRows<ShortAddress> process(Tx tx, List<RegistryEntry> rows) {
        return new SuspectRows<>(rows.size(), check.suspects(tx, rows));
    }
}
