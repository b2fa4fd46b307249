package org.shortener.node;

import jakarta.inject.Inject;
import org.shortener.account.FirstAdmin;
import org.shortener.account.KeyCheck;
import org.shortener.domain.DomainEditor;
import org.shortener.id.Ids;
import org.shortener.platform.Chore;
import org.shortener.platform.Component;
import org.shortener.policy.PolicyStore;
import org.shortener.pool.RegionStore;
import org.shortener.visit.VisitBuffer;

/** What a node does when it starts and stops, with or without a container around it. */
@Component
public class Lifecycle implements NodeMXBean {
    private final Ids ids;
    private final DomainEditor domains;
    private final RegionStore regions;
    private final PolicyStore policy;
    private final FirstAdmin admin;
    private final VisitBuffer visits;
    private final KeyCheck keys;
    private final Traffic traffic;
    private final Roster roster;
    private volatile boolean firstStart;

    @Inject
    Lifecycle(
            Ids ids,
            DomainEditor domains,
            RegionStore regions,
            PolicyStore policy,
            FirstAdmin admin,
            VisitBuffer visits,
            KeyCheck keys,
            Traffic traffic,
            Roster roster) {
        this.roster = roster;
        this.ids = ids;
        this.domains = domains;
        this.regions = regions;
        this.policy = policy;
        this.admin = admin;
        this.visits = visits;
        this.keys = keys;
        this.traffic = traffic;
    }

    public void start() {
        ids.renew();
        domains.applySettings();
        regions.applySettings();
        policy.applySettings();
        roster.beat();
        // Last, so that no failed start uses up the one showing of the password.
        firstStart = admin.applySettings();
    }

    public void stop() {
        drain();
        new Chore("Writing the last visits", visits::flush).run();
        new Chore("Recording the use of keys", keys::recordUses).run();
        new Chore("Leaving the list of nodes", roster::leave).run();
        new Chore("Freeing the machine id", ids::release).run();
    }

    @Override
    public boolean isFirstStart() {
        return firstStart;
    }

    @Override
    public void drain() {
        traffic.drain();
    }
}
