package org.shortener.jobs;

import static org.awaitility.Awaitility.await;

import jakarta.enterprise.context.Dependent;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.shortener.access.Caller;
import org.shortener.account.ApiKeyAuthenticator;
import org.shortener.history.HistoryService;
import org.shortener.jobs.control.JobService;
import org.shortener.link.LinkState;
import org.shortener.link.create.LinkCreationService;
import org.shortener.link.create.LinkRequest;
import org.shortener.link.edit.LinkEditService;
import org.shortener.link.query.LinkQueryService;
import org.shortener.link.query.LinkView;
import org.shortener.platform.AdjustableClock;
import org.shortener.policy.PolicyService;
import org.shortener.pool.RegionService;
import org.shortener.run.Job;
import org.shortener.run.JobRun;
import org.shortener.storage.cache.ChangeFeed;
import org.shortener.storage.paging.PageRequest;
import org.shortener.testing.TestDatabase;
import org.shortener.visit.buffer.VisitBuffer;
import org.shortener.visit.redirect.RedirectResolver;

/** The real services in the container, with the steps that the tests have in common. */
@Dependent
class Installation {
    static final String URL = "https://example.com/page";

    @Inject
    TestDatabase db;

    @Inject
    AdjustableClock clock;

    @Inject
    ApiKeyAuthenticator keys;

    @Inject
    JobService jobs;

    @Inject
    LinkCreationService creation;

    @Inject
    LinkQueryService links;

    @Inject
    LinkEditService changes;

    @Inject
    HistoryService history;

    @Inject
    PolicyService policies;

    @Inject
    RegionService regions;

    @Inject
    RedirectResolver redirects;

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
            int more = Math.min(count - made.size(), LinkCreationService.MAX_BULK);
            creation.shortenAll(admin(), Collections.nCopies(more, () -> LinkRequest.to(URL)), null)
                    .forEach(result -> made.add(result.orThrow()));
        }
        return made;
    }

    LinkState state(LinkView link) {
        return links.get(admin(), link.id()).state();
    }

    void passDays(int days) {
        clock.advance(Duration.ofDays(days));
        feed.follow();
    }

    JobRun run(Job job) {
        return ended(jobs.start(admin(), job, false));
    }

    JobRun dryRun(Job job) {
        return ended(jobs.start(admin(), job, true));
    }

    JobRun latest(Job job) {
        return ended(jobs.runs(admin(), job, PageRequest.first(1)).items().getFirst());
    }

    JobRun ended(JobRun run) {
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
