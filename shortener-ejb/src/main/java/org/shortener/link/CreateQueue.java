package org.shortener.link;

import io.prometheus.metrics.core.metrics.Counter;
import io.prometheus.metrics.model.registry.PrometheusRegistry;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.shortener.platform.Component;
import org.shortener.platform.ProductMetrics;
import org.shortener.platform.Refusal;
import org.shortener.storage.Database;
import org.shortener.storage.GroupCommit;
import org.shortener.storage.Tx;

/**
 * The create path. Requests that arrive together share one transaction, which commits before any of them is answered,
 * so many links pay for one flush to disk and each is durable when it is acknowledged.
 */
@Component
public class CreateQueue {
    private static final int LINKS_PER_TRANSACTION = 1000;

    /** An order on its way. The thread that does the work sets its results or its failure. */
    private static final class Pending {
        final CreateBatch order;
        List<CreateResult> results = List.of();

        @Nullable
        RuntimeException failure;

        Pending(CreateBatch order) {
            this.order = order;
        }
    }

    private final Database database;
    private final LinkWriter writer;
    private final IdempotencyRepository replays;
    private final GroupCommit<Pending> shared;

    /** Held by a group that may reuse links, which must find those that another such group makes. */
    private final Object reusing = new Object();

    private final Counter created;
    private final Counter transactions;

    @Inject
    CreateQueue(Database database, LinkWriter writer, IdempotencyRepository replays, PrometheusRegistry metrics) {
        this.database = database;
        this.writer = writer;
        this.replays = replays;
        // With two, one transaction does its writing while the other waits for the disk.
        shared = new GroupCommit<>(
                this::writeInTurn,
                pending -> pending.order.items().size(),
                LINKS_PER_TRANSACTION,
                database.writesInParallel() ? 2 : 1);
        created = ProductMetrics.counter(metrics, "links_created", "Links that this node has made");
        transactions =
                ProductMetrics.counter(metrics, "create_transactions", "The transactions that those links shared");
    }

    List<CreateResult> create(CreateBatch order) {
        if (order.key() == null && order.drafts().isEmpty()) {
            return order.results(Collections.emptyIterator());
        }
        Pending pending = new Pending(order);
        shared.submit(pending);
        if (pending.failure != null) {
            throw pending.failure;
        }
        return pending.results;
    }

    private void writeInTurn(List<Pending> group) {
        if (group.stream().flatMap(pending -> pending.order.drafts().stream()).anyMatch(LinkDraft::reuse)) {
            synchronized (reusing) {
                writeGroup(group);
            }
        } else {
            writeGroup(group);
        }
    }

    /** Orders with the same key cannot share a transaction: the later must find what the earlier has committed. */
    private void writeGroup(List<Pending> group) {
        Set<String> keys = new HashSet<>();
        List<Pending> first = new ArrayList<>();
        List<Pending> repeats = new ArrayList<>();
        for (Pending pending : group) {
            IdempotencyKey key = pending.order.key();
            (key == null || keys.add(key.key()) ? first : repeats).add(pending);
        }
        writeTogether(first);
        if (!repeats.isEmpty()) {
            writeGroup(repeats);
        }
    }

    private void writeTogether(List<Pending> group) {
        try {
            commit(group);
        } catch (RuntimeException e) {
            if (group.size() == 1 || (e instanceof Refusal refusal && refusal.kind() == Refusal.Kind.UNAVAILABLE)) {
                group.forEach(pending -> pending.failure = e);
            } else {
                // Something in one order broke the transaction. Alone, it can fail only itself.
                group.forEach(pending -> writeTogether(List.of(pending)));
            }
        }
    }

    private void commit(List<Pending> group) {
        List<Long> made = new ArrayList<>();
        try {
            database.run(tx -> {
                made.clear();
                made.addAll(write(tx, group));
            });
        } catch (RuntimeException e) {
            // A commit may go through and its answer be lost. Any one of its links shows which it was.
            if (made.isEmpty()
                    || database.read(tx -> tx.number("SELECT COUNT(*) FROM link WHERE id = ?", made.getFirst())) == 0) {
                throw e;
            }
        }
        transactions.inc();
        created.inc(made.size());
    }

    /** Gives each order its results, and returns the ids of the links that are new. */
    private List<Long> write(Tx tx, List<Pending> group) {
        List<Pending> fresh = new ArrayList<>();
        for (Pending pending : group) {
            Optional.ofNullable(pending.order.key())
                    .flatMap(key -> replays.claim(tx, key, pending.order))
                    .ifPresentOrElse(earlier -> pending.results = earlier, () -> fresh.add(pending));
        }
        List<CreateResult> written = writer.write(
                tx,
                fresh.stream()
                        .flatMap(pending -> pending.order.drafts().stream())
                        .toList());
        Iterator<CreateResult> next = written.iterator();
        for (Pending pending : fresh) {
            pending.results = pending.order.results(next);
            Optional.ofNullable(pending.order.key()).ifPresent(key -> replays.remember(tx, key, pending.results));
        }
        return written.stream()
                .filter(result -> result instanceof CreateResult.Made made && !made.reused())
                .map(result -> result.orThrow().id())
                .toList();
    }
}
