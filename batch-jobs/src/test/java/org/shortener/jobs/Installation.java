package org.shortener.jobs;

import static org.awaitility.Awaitility.await;

import jakarta.enterprise.context.Dependent;
import jakarta.inject.Inject;
import java.net.URL;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.shortener.access.Caller;
import org.shortener.account.KeyCheck;
import org.shortener.history.History;
import org.shortener.jobs.control.Jobs;
import org.shortener.link.LinkChanges;
import org.shortener.link.LinkRequest;
import org.shortener.link.LinkView;
import org.shortener.link.Links;
import org.shortener.link.Shortening;
import org.shortener.link.State;
import org.shortener.platform.AdjustableClock;
import org.shortener.policy.Policies;
import org.shortener.pool.Regions;
import org.shortener.storage.ChangeFeed;
import org.shortener.storage.Paging;
import org.shortener.testing.TestDatabase;
import org.shortener.visit.Redirects;
import org.shortener.visit.VisitBuffer;

/** The real services in the container, with the steps that the tests have in common. */
@Dependent
class Installation {
    static final String URL = "https://example.com/page";

    @Inject
    TestDatabase db;

    @Inject
    AdjustableClock clock;

    @Inject
    KeyCheck keys;

    @Inject
    Jobs jobs;

    @Inject
    Shortening shortening;

    @Inject
    Links links;

    @Inject
    LinkChanges changes;

    @Inject
    History history;

    @Inject
    Policies policies;

    @Inject
    Regions regions;

    @Inject
    Redirects redirects;

    @Inject
    VisitBuffer visits;

    @Inject
    ChangeFeed feed;

    Caller admin() {
        return keys.callerOf(Surroundings.ADMIN_KEY);
    }

    List<LinkView> shorten(int count) {
        List<LinkView> made = new ArrayList<>();
        while (made.size() < count) {
            int more = Math.min(count - made.size(), Shortening.MAX_BULK);
            shortening
                    .shortenAll(admin(), Collections.nCopies(more, () -> LinkRequest.to(URL)), null)
                    .forEach(result -> made.add(result.orThrow()));
        }
        return made;
    }

    State state(LinkView link) {
        return links.get(admin(), link.id()).state();
    }

    void passDays(int days) {
        clock.advance(Duration.ofDays(days));
        feed.follow();
    }

    Run run(Job job) {
        return ended(jobs.start(admin(), job, false));
    }

    Run dryRun(Job job) {
        return ended(jobs.start(admin(), job, true));
    }

    Run latest(Job job) {
        return ended(jobs.runs(admin(), job, Paging.first(1)).items().getFirst());
    }

    Run ended(Run run) {
        return await().pollInSameThread()
                .pollInterval(Duration.ofMillis(10))
                .atMost(Duration.ofMinutes(1))
                .until(() -> jobs.run(admin(), run.job(), run.id()), now -> !now.isRunning());
    }

    /** Takes every link that earlier tests made out of the job's way, and the released codes out of the nanny's. */
    void setAside() {
        db.execute("UPDATE link SET exempt = TRUE");
        db.execute("DELETE FROM released_code");
        db.execute("DELETE FROM code_pool_u1");
    }
}
