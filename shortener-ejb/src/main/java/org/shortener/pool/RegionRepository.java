package org.shortener.pool;

import org.shortener.platform.ErrorCode;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.shortener.audit.AuditLog;
import org.shortener.audit.ChangeCause;
import org.shortener.audit.EventType;
import org.shortener.audit.FieldValues;
import org.shortener.code.Base62;
import org.shortener.code.Region;
import org.shortener.platform.Component;
import org.shortener.platform.Refusal;
import org.shortener.settings.Setting;
import org.shortener.settings.Settings;
import org.shortener.settings.StartupException;
import org.shortener.storage.ChangeFeed;
import org.shortener.storage.Database;
import org.shortener.storage.InvalidatingCache;
import org.shortener.storage.RowMapper;
import org.shortener.storage.Tx;

/** Keeps the regions in the database, and a copy of them in memory. */
@Component
public class RegionRepository {
    private final Database database;
    private final ChangeFeed feed;
    private final AuditLog audit;
    private final Settings settings;
    private final RegionCounts counts;
    private final Region home;
    private final InvalidatingCache<List<RegionConfig>> cache;
    private final Map<Region, String> secrets = new ConcurrentHashMap<>();

    @Inject
    RegionRepository(Database database, ChangeFeed feed, AuditLog audit, Settings settings, RegionCounts counts) {
        this.counts = counts;
        this.database = database;
        this.feed = feed;
        this.audit = audit;
        this.settings = settings;
        home = new Region(settings.get(Setting.REGION));
        cache = new InvalidatingCache<>(feed, ChangeFeed.Topic.REGIONS, 1);
    }

    /** This node's region. */
    public Region home() {
        return home;
    }

    /** Makes this node's region if it is new, and applies what the settings say about it, on record. */
    public void applySettings() {
        RegionEdit edit = new RegionEdit(
                settings.given(Setting.CODE_STRATEGY).orElse(null),
                settings.given(Setting.POOL_TARGET).orElse(null),
                settings.given(Setting.POOL_THRESHOLD).orElse(null),
                null,
                null);
        try {
            save(ChangeCause.SETTINGS, home, edit, true);
        } catch (Refusal e) {
            if (!e.isInvalid()) {
                throw e;
            }
            throw new StartupException("SHORTENER_POOL_THRESHOLD does not fit the region: " + e.detail(), e);
        }
    }

    public List<RegionConfig> all(Tx tx) {
        return cache.get("", () -> load(tx)).orElseThrow();
    }

    /** Reads anew for a name that it does not know, which another node may just have added. */
    public Optional<RegionConfig> find(Tx tx, Region region) {
        return in(all(tx), region.name())
                .or(() -> in(cache.load("", () -> load(tx)).orElseThrow(), region.name()));
    }

    PoolRepository pool(Tx tx, Region region) {
        return new PoolRepository(tx, region, secret(tx, region));
    }

    /** The key that orders the region's codes. Only a restore changes it, while no node runs. */
    String secret(Tx tx, Region region) {
        String known = secrets.get(region);
        if (known == null) {
            known = tx.first(RowMapper.TEXT, "SELECT range_key FROM region WHERE name = ?", region.name())
                    .orElseThrow();
            secrets.put(region, known);
        }
        return known;
    }

    /** The region that could have generated this code. */
    Optional<RegionConfig> ofCode(Tx tx, String code) {
        return code.length() > 2 && Base62.isDigits(code) ? in(all(tx), code.substring(0, 2)) : Optional.empty();
    }

    /** Makes the region if it is new. One that exists is changed if {@code orEdit}, and is a conflict if not. */
    RegionConfig save(ChangeCause cause, Region region, RegionEdit edit, boolean orEdit) {
        // On MySQL, making a table commits, so it comes first. A table without its region does no harm.
        database.run(tx -> PoolRepository.create(tx, region));
        Optional<RegionConfig> before = database.read(tx -> find(tx, region));
        RegionConfig after = write(cause, region, edit, orEdit);
        before.ifPresent(old -> dropShortCodes(old, after));
        return after;
    }

    /** A higher length or sparseness asks for longer codes than the pool has. The nanny replaces them. */
    private void dropShortCodes(RegionConfig before, RegionConfig after) {
        long made = database.read(tx -> counts.made(tx, after.region()));
        int length = after.codeLength(made) > before.codeLength(made) ? after.codeLength(made) : after.minCodeLength();
        for (boolean more = length > before.minCodeLength() && !after.equals(before); more; ) {
            more = database.write(tx -> pool(tx, after.region()).removeShorterThan(length)) > 0;
        }
    }

    private RegionConfig write(ChangeCause cause, Region region, RegionEdit edit, boolean orEdit) {
        return database.write(tx -> {
            feed.announceFirst(tx, ChangeFeed.Topic.REGIONS);
            RegionRow row = tx.entity(RegionRow.class, "SELECT * FROM region WHERE name = ?", region.name())
                    .orElse(null);
            if (row == null) {
                RegionConfig config = edit.applyTo(RegionConfig.initial(region));
                tx.persist(new RegionRow(config));
                audit.changed(tx, EventType.REGION_CREATED, cause, region.name(), new FieldValues(), config.facts());
                return config;
            }
            if (!orEdit) {
                throw new Refusal(ErrorCode.REGION_EXISTS, "There is already a region " + region + ".");
            }
            FieldValues before = row.config().facts();
            row.apply(edit);
            audit.changed(
                    tx,
                    EventType.REGION_CHANGED,
                    cause,
                    region.name(),
                    before,
                    row.config().facts());
            return row.config();
        });
    }

    private static Optional<List<RegionConfig>> load(Tx tx) {
        return Optional.of(tx.entities(RegionRow.class, "SELECT * FROM region ORDER BY name").stream()
                .map(RegionRow::config)
                .toList());
    }

    private static Optional<RegionConfig> in(List<RegionConfig> regions, String name) {
        return regions.stream()
                .filter(config -> config.region().name().equals(name))
                .findFirst();
    }
}
