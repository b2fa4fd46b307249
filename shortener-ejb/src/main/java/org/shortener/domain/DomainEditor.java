package org.shortener.domain;

import org.shortener.platform.ErrorCode;
import jakarta.inject.Inject;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.shortener.audit.AuditLog;
import org.shortener.audit.ChangeCause;
import org.shortener.audit.EventType;
import org.shortener.audit.FieldValues;
import org.shortener.id.IdGenerator;
import org.shortener.platform.Component;
import org.shortener.platform.Refusal;
import org.shortener.settings.StartupException;
import org.shortener.storage.ChangeFeed;
import org.shortener.storage.Database;
import org.shortener.storage.RowMapper;
import org.shortener.storage.Tx;

/** Makes each change to a domain, with its event. These changes are rare, so they run one at a time. */
@Component
public class DomainEditor {
    private static final int MAX_DOMAINS = 1000;

    private final Database database;
    private final ChangeFeed feed;
    private final AuditLog audit;
    private final IdGenerator ids;
    private final DomainResolver domains;

    @Inject
    DomainEditor(Database database, ChangeFeed feed, AuditLog audit, IdGenerator ids, DomainResolver domains) {
        this.database = database;
        this.feed = feed;
        this.audit = audit;
        this.ids = ids;
        this.domains = domains;
    }

    /** Puts the base URL's name on record, if it is new. */
    public void applySettings() {
        String name = domains.name(DomainResolver.DEFAULT);
        change(tx -> {
            if (tx.number("SELECT id FROM domain WHERE name = ? AND id <> ?", name, DomainResolver.DEFAULT) != 0) {
                throw new StartupException("SHORTENER_BASE_URL names " + name
                        + ", which is an added domain with codes of its own. Give the default domain another name.");
            }
            String stored = tx.first(RowMapper.TEXT, "SELECT name FROM domain WHERE id = ?", DomainResolver.DEFAULT)
                    .orElseThrow();
            tx.update("UPDATE domain SET name = ? WHERE id = ?", name, DomainResolver.DEFAULT);
            FieldValues before = stored.isEmpty() ? new FieldValues() : new FieldValues().with("name", stored);
            audit.changed(
                    tx,
                    EventType.DOMAIN_CHANGED,
                    ChangeCause.SETTINGS,
                    name,
                    before,
                    new FieldValues().with("name", name));
            return name;
        });
    }

    Domain add(ChangeCause cause, String name, @Nullable String homeUrl, @Nullable String notFoundUrl) {
        return change(tx -> {
            if (exists(tx, name)) {
                throw new Refusal(ErrorCode.DOMAIN_EXISTS, "There is already a domain " + name + ".");
            }
            return insert(tx, cause, name, homeUrl, notFoundUrl);
        });
    }

    /** Adds those that are not there yet: all of them, or none. */
    public void addMissing(ChangeCause cause, List<String> names) {
        if (!names.isEmpty()) {
            change(tx -> {
                for (String name : names) {
                    if (!exists(tx, name)) {
                        insert(tx, cause, name, null, null);
                    }
                }
                return names;
            });
        }
    }

    Domain edit(ChangeCause cause, long id, UnaryOperator<Domain> edit) {
        return change(tx -> {
            Domain before = domains.stored(tx).stream()
                    .filter(domain -> domain.id() == id)
                    .findFirst()
                    .orElseThrow();
            Domain after = edit.apply(before);
            tx.update(
                    "UPDATE domain SET home_url = ?, not_found_url = ?, disabled = ? WHERE id = ?",
                    after.homeUrl(),
                    after.notFoundUrl(),
                    after.disabled(),
                    id);
            audit.changed(tx, EventType.DOMAIN_CHANGED, cause, after.name(), before.facts(), after.facts());
            return after;
        });
    }

    private boolean exists(Tx tx, String name) {
        return domains.stored(tx).stream().anyMatch(domain -> domain.name().equals(name));
    }

    private Domain insert(
            Tx tx, ChangeCause cause, String name, @Nullable String homeUrl, @Nullable String notFoundUrl) {
        if (tx.number("SELECT COUNT(*) FROM domain") >= MAX_DOMAINS) {
            throw new Refusal(ErrorCode.TOO_MANY_DOMAINS, "A shortener may have 1,000 domains.");
        }
        Domain domain = new Domain(ids.next(), name, homeUrl, notFoundUrl, false);
        tx.update(
                "INSERT INTO domain (id, name, home_url, not_found_url, disabled) VALUES (?, ?, ?, ?, FALSE)",
                domain.id(),
                name,
                homeUrl,
                notFoundUrl);
        audit.changed(tx, EventType.DOMAIN_CREATED, cause, name, new FieldValues(), domain.facts());
        return domain;
    }

    private <T> T change(Function<Tx, T> work) {
        return database.write(tx -> {
            feed.announceFirst(tx, ChangeFeed.Topic.DOMAINS);
            return work.apply(tx);
        });
    }
}
