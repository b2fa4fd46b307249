package org.shortener.link;

import io.prometheus.metrics.core.metrics.Counter;
import io.prometheus.metrics.model.registry.PrometheusRegistry;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.shortener.platform.Component;
import org.shortener.platform.Metrics;
import org.shortener.platform.Refusal;
import org.shortener.storage.Database;
import org.shortener.storage.SharedWork;

/**
 * The create path. Requests that arrive together share one transaction, which commits before any of them is answered,
 * so many links pay for one flush to disk and each is durable when it is acknowledged.
 */
@Component
public class LinkCreator {
    private static final int LINKS_PER_TRANSACTION = 1000;

    /** One caller's drafts. The thread that does the work fills in the outcome. */
    private static final class Order {
        final List<Draft> drafts;
        final CompletableFuture<List<Creation>> outcome = new CompletableFuture<>();

        Order(List<Draft> drafts) {
            this.drafts = drafts;
        }
    }

    private final Database database;
    private final LinkWriter writer;
    private final SharedWork<Order> shared =
            new SharedWork<>(this::writeTogether, order -> order.drafts.size(), LINKS_PER_TRANSACTION);
    private final Counter created;
    private final Counter transactions;

    @Inject
    LinkCreator(Database database, LinkWriter writer, PrometheusRegistry metrics) {
        this.database = database;
        this.writer = writer;
        created = Metrics.counter(metrics, "links_created", "Links that this node has made");
        transactions = Metrics.counter(metrics, "create_transactions", "The transactions that those links shared");
    }

    List<Creation> create(List<Draft> drafts) {
        if (drafts.isEmpty()) {
            return List.of();
        }
        Order order = new Order(drafts);
        shared.submit(order);
        if (order.outcome.isCompletedExceptionally()
                && order.outcome.exceptionNow() instanceof RuntimeException failure) {
            throw failure;
        }
        return order.outcome.resultNow();
    }

    private void writeTogether(List<Order> orders) {
        try {
            Iterator<Creation> results = write(orders.stream()
                            .flatMap(order -> order.drafts.stream())
                            .toList())
                    .iterator();
            orders.forEach(order -> order.outcome.complete(
                    order.drafts.stream().map(draft -> results.next()).toList()));
        } catch (RuntimeException e) {
            if (orders.size() == 1 || isOutage(e)) {
                orders.forEach(order -> order.outcome.completeExceptionally(e));
            } else {
                // Something in one order broke the transaction. Alone, it can fail only itself.
                orders.forEach(order -> writeTogether(List.of(order)));
            }
        }
    }

    private List<Creation> write(List<Draft> drafts) {
        List<Creation> written = new ArrayList<>();
        try {
            database.run(tx -> {
                written.clear();
                written.addAll(writer.write(tx, drafts));
            });
        } catch (RuntimeException e) {
            if (!wasCommitted(written)) {
                throw e;
            }
        }
        transactions.inc();
        created.inc(made(written).count());
        return written;
    }

    /** A commit may go through and its answer be lost. Any one of its links shows which it was. */
    private boolean wasCommitted(List<Creation> written) {
        return made(written)
                .limit(1)
                .anyMatch(link ->
                        database.read(tx -> tx.number("SELECT COUNT(*) FROM link WHERE id = ?", link.id())) > 0);
    }

    private static Stream<LinkView> made(List<Creation> results) {
        return results.stream().filter(Creation.Made.class::isInstance).map(Creation::orThrow);
    }

    private static boolean isOutage(RuntimeException e) {
        return e instanceof Refusal refusal && refusal.kind() == Refusal.Kind.UNAVAILABLE;
    }
}
