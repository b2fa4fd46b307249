package org.shortener.link;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.shortener.audit.FieldValues;
import org.shortener.platform.Component;
import org.shortener.platform.Refusal;
import org.shortener.platform.Text;
import org.shortener.storage.Database;
import org.shortener.storage.RowMapper;
import org.shortener.storage.Tx;

/**
 * Remembers for 24 hours what each request with an idempotency key made, in the transaction that made it. It keeps the
 * links' ids and not their content, so an erase has nothing to find here, and a replay shows each link as it is now, unless it has been given away.
 */
@Component
public class IdempotencyRepository {
    private static final Duration KEPT = Duration.ofHours(24);

    private record Earlier(String fingerprint, String results) {}

    private final Database database;
    private final LinkViewFactory views;
    private final Clock clock;

    @Inject
    IdempotencyRepository(Database database, LinkViewFactory views, Clock clock) {
        this.database = database;
        this.views = views;
        this.clock = clock;
    }

    /**
     * Takes the key for this transaction. If another transaction is using it, this waits for that one to end.
     *
     * @return the earlier answer, if the key has one
     * @throws Refusal if the key was used for a different request
     */
    Optional<List<CreateResult>> claim(Tx tx, IdempotencyKey key, CreateBatch order) {
        Instant now = clock.instant();
        String insert = tx.dialect().insertIgnore()
                + " INTO idempotency (key_hash, fingerprint, used_at, results) VALUES (?, ?, ?, '')";
        if (tx.update(insert, key.key(), key.fingerprint(), now) == 1
                || tx.update(
                                "UPDATE idempotency SET fingerprint = ?, used_at = ? WHERE key_hash = ? AND used_at < ?",
                                key.fingerprint(),
                                now,
                                key.key(),
                                now.minus(KEPT))
                        == 1) {
            return Optional.empty();
        }
        Earlier earlier = tx.first(
                        row -> new Earlier(row.getString(1), row.getString(2)),
                        "SELECT fingerprint, results FROM idempotency WHERE key_hash = ?",
                        key.key())
                .orElseThrow();
        if (!earlier.fingerprint().equals(key.fingerprint())) {
            throw Refusal.conflict(
                    "idempotency-key-reused",
                    "This Idempotency-Key was used for a different request. Use a new key for each request.");
        }
        return Optional.of(
                read(tx, earlier.results().lines().map(FieldValues::fromJson).toList(), order));
    }

    /** A request that made no link does not use up its key. */
    void remember(Tx tx, IdempotencyKey key, List<CreateResult> results) {
        if (results.stream().allMatch(CreateResult.Refused.class::isInstance)) {
            tx.update("DELETE FROM idempotency WHERE key_hash = ?", key.key());
        } else {
            String lines =
                    results.stream().map(result -> stored(result).toJson()).collect(joining("\n"));
            tx.update("UPDATE idempotency SET results = ? WHERE key_hash = ?", lines, key.key());
        }
    }

    public void prune() {
        for (int pruned = 1; pruned > 0; ) {
            pruned = database.write(tx -> tx.update(
                    "DELETE FROM idempotency WHERE key_hash IN (?) AND used_at < ?",
                    tx.list(
                            RowMapper.TEXT,
                            "SELECT key_hash FROM idempotency WHERE used_at < ? LIMIT 1000",
                            clock.instant().minus(KEPT)),
                    clock.instant().minus(KEPT)));
        }
    }

    private static FieldValues stored(CreateResult result) {
        return switch (result) {
            case CreateResult.Made made ->
                new FieldValues().with("link", made.link().id()).with("reused", made.reused());
            case CreateResult.Refused no ->
                new FieldValues()
                        .with("kind", no.refusal().kind())
                        .with("code", no.refusal().code())
                        .with("detail", no.refusal().detail());
        };
    }

    private List<CreateResult> read(Tx tx, List<FieldValues> results, CreateBatch order) {
        List<Long> ids = results.stream()
                .flatMap(result -> Stream.ofNullable(result.text("link")))
                .map(Long::valueOf)
                .toList();
        Map<String, Link> links = tx.entities(Link.class, "SELECT * FROM link WHERE id IN (?)", ids).stream()
                .collect(toMap(link -> String.valueOf(link.id), link -> link));
        return IntStream.range(0, results.size())
                .mapToObj(i -> {
                    FieldValues result = results.get(i);
                    Link link = links.get(result.text("link"));
                    return link == null
                            ? refusal(result)
                            : repeat(tx, link, order.items().get(i), order, result.flag("reused"));
                })
                .toList();
    }

    /** A link that somebody else now owns is shown as the request made it, so that nothing of theirs is. */
    private CreateResult repeat(Tx tx, Link link, CreateBatch.Item item, CreateBatch order, boolean reused) {
        if (Objects.equals(link.ownerId, order.ownerId())) {
            return new CreateResult.Made(views.of(tx, link), reused);
        }
        return switch (item) {
            case LinkDraft draft -> new CreateResult.Made(views.of(tx, new Link(link.id, draft, link.code)), reused);
            case CreateResult.Refused refusedNow -> refusedNow;
        };
    }

    private static CreateResult refusal(FieldValues result) {
        return new CreateResult.Refused(new Refusal(
                Text.constant(Refusal.Kind.class, "kind", String.valueOf(result.text("kind"))),
                String.valueOf(result.text("code")),
                String.valueOf(result.text("detail"))));
    }
}
