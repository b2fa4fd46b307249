package org.shortener.node;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;
import org.shortener.access.Caller;
import org.shortener.access.Role;
import org.shortener.account.KeyCheck;
import org.shortener.account.UserView;
import org.shortener.account.Users;
import org.shortener.audit.Cause;
import org.shortener.code.Address;
import org.shortener.code.Region;
import org.shortener.domain.Domains;
import org.shortener.history.EventFilter;
import org.shortener.history.EventView;
import org.shortener.history.History;
import org.shortener.link.Creation;
import org.shortener.link.LinkChanges;
import org.shortener.link.LinkRequest;
import org.shortener.link.LinkView;
import org.shortener.link.Links;
import org.shortener.link.Shortening;
import org.shortener.link.State;
import org.shortener.platform.Text;
import org.shortener.policy.Policies;
import org.shortener.pool.Refill;
import org.shortener.reclaim.Plan;
import org.shortener.reclaim.Reclaimer;
import org.shortener.reclaim.Stage;
import org.shortener.settings.Span;
import org.shortener.storage.ChangeFeed;
import org.shortener.storage.Database;
import org.shortener.storage.Paging;
import org.shortener.testing.Engine;
import org.shortener.testing.TestDatabase;
import org.shortener.testing.Visitors;
import org.shortener.visit.Redirects;
import org.shortener.visit.Visitor;

/** The base of tests that run the services, each on a new database of each engine. */
@ParameterizedClass(name = "{0}")
@EnumSource(Engine.class)
public abstract class OnBothDatabases {
    protected static final String URL = "https://example.com/page";

    @Parameter
    protected Engine engine;

    protected TestDatabase db;
    protected TestNode node;
    protected Caller admin;
    protected Shortening shortening;
    protected Links links;
    protected LinkChanges changes;
    private final List<TestNode> nodes = new ArrayList<>();

    @BeforeEach
    void startNode() {
        db = TestDatabase.create(engine);
        node = anotherNode(Map.of());
        admin = get(KeyCheck.class).callerOf(TestNode.ADMIN_KEY);
        shortening = get(Shortening.class);
        links = get(Links.class);
        changes = get(LinkChanges.class);
    }

    @AfterEach
    void stopNodes() {
        nodes.forEach(TestNode::close);
    }

    protected TestNode anotherNode(Map<String, String> settings) {
        nodes.add(new TestNode(db, node == null ? TestNode.START : node.clock.instant(), settings));
        return nodes.getLast();
    }

    protected <T> T get(Class<T> type) {
        return node.get(type);
    }

    protected LinkView shorten() {
        return shortening.shorten(admin, LinkRequest.to(URL));
    }

    protected LinkView shorten(String code) {
        return shortening.shorten(admin, LinkRequest.to(URL).code(code));
    }

    protected List<LinkView> shortenMany(int count) {
        return shortening.shortenAll(admin, Collections.nCopies(count, () -> LinkRequest.to(URL)), null).stream()
                .map(Creation::orThrow)
                .toList();
    }

    protected LinkView reread(LinkView link) {
        return links.get(admin, link.id());
    }

    protected Redirects.Answer visit(LinkView link) {
        return visit(node, link);
    }

    protected static Redirects.Answer visit(TestNode on, LinkView link) {
        return visit(on, link, Visitors.PERSON);
    }

    protected static Redirects.Answer visit(TestNode on, LinkView link, Visitor visitor) {
        return on.get(Redirects.class)
                .follow(new Address(on.get(Domains.class).idOf(link.domain()), link.code()), visitor)
                .orElseThrow();
    }

    protected void pass(String span) {
        Instant now = node.clock.instant();
        Duration step = Duration.between(now, Span.parse(span).endFrom(now).orElseThrow());
        nodes.forEach(each -> each.clock.advance(step));
        nodes.forEach(each -> each.get(ChangeFeed.class).follow());
    }

    protected Refill.Added refill(int count) {
        return get(Database.class).write(tx -> get(Refill.class).add(tx, new Region("u1"), count));
    }

    protected Plan plan() {
        return new Plan(get(Policies.class).get(admin), node.clock.instant());
    }

    protected List<Long> due(Stage stage) {
        return get(Database.class)
                .read(tx -> get(Reclaimer.class).find(tx, plan(), stage, Reclaimer.Position.START, 1000))
                .due();
    }

    /** Does what a run of the job does, and returns its three counts. */
    protected List<Integer> reclaim(long runId) {
        Plan plan = plan();
        return Stream.of(Stage.values())
                .map(stage -> {
                    List<Long> due = due(stage);
                    return get(Database.class)
                            .write(tx -> get(Reclaimer.class)
                                    .advance(tx, plan, stage, due, Cause.job("reclamation", runId)));
                })
                .toList();
    }

    /** Leaves the idle links alone until they reach the state. The runs are 1, 2 and 3. */
    protected void idleUntil(State state) {
        List<String> spans = List.of("P3M1D", "P1M1D", "P6M1D");
        for (int step = 0; step < state.ordinal(); step++) {
            pass(spans.get(step));
            reclaim(step + 1);
        }
    }

    /** Oldest first. */
    protected List<EventView> events(LinkView link) {
        return get(History.class)
                .list(admin, EventFilter.ofCode(link.code()), Paging.first(100))
                .items()
                .reversed();
    }

    protected List<String> eventTypes(LinkView link) {
        return events(link).stream().map(event -> Text.name(event.type())).toList();
    }

    protected Caller user(String name, Role role) {
        UserView user = get(Users.class).create(admin, name, "a long password", role);
        return new Caller(user.id(), user.name(), role, null);
    }
}
