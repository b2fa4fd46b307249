package org.shortener.link.create;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.shortener.testing.Refusals.assertRefused;

import jakarta.persistence.PersistenceException;
import java.net.InetAddress;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.shortener.access.Client;
import org.shortener.audit.EventType;
import org.shortener.link.query.LinkView;
import org.shortener.node.OnBothDatabases;
import org.shortener.testing.Crowd;
import org.shortener.testing.Engine;

class LinkCreationTest extends OnBothDatabases {
    private static final Client HERE = new Client(InetAddress.getLoopbackAddress(), false, false);

    @Test
    void linkAndItsEventCommitTogether() {
        LinkView link = shorten();
        assertThat(events(link)).singleElement().satisfies(event -> {
            assertThat(event.type()).isEqualTo(EventType.CREATED);
            assertThat(event.actor() + "/" + event.key()).isEqualTo("admin/from settings");
            assertThat(event.after().text("url")).isEqualTo(URL);
        });
        failEventsOf("doomed");
        assertThatThrownBy(() -> shorten("doomed")).isInstanceOf(PersistenceException.class);
        assertThat(db.query("SELECT code FROM link UNION SELECT code FROM code_registry"))
                .containsExactly(link.code());
    }

    @Test
    void requestThatBreaksTheTransactionFailsNoNeighbour() {
        failEventsOf("doomed");
        List<Throwable> failures = Crowd.of(32, i -> catchThrowable(() -> shorten(i % 8 == 7 ? "doomed" : "fine" + i)));
        assertThat(failures).filteredOn(Objects::isNull).hasSize(28);
        assertThat(db.number("SELECT COUNT(*) FROM link")).isEqualTo(28);
    }

    @Test
    void commitWhoseAnswerWasLostIsLookedUpAndNotRepeated() {
        node.faults.loseNextCommitAnswer();
        assertThat(reread(shorten()).url()).isEqualTo(URL);
        assertThat(db.number("SELECT COUNT(*) FROM link")).isEqualTo(1);
    }

    @Test
    void bulkAnswersEachRequestInOrder() {
        List<CreateResult> results = creation.shortenAll(
                admin,
                List.of(
                        () -> LinkRequest.to(URL).code("twice"),
                        () -> LinkRequest.to("javascript:1"),
                        () -> LinkRequest.to(URL).code("twice"),
                        () -> LinkRequest.to("https://s.example:443/twice"),
                        () -> LinkRequest.to(URL).code("last")),
                null);
        assertThat(results)
                .extracting(result -> result instanceof CreateResult.Refused no
                        ? no.refusal().code().text()
                        : result.orThrow().code())
                .containsExactly("twice", "scheme-not-allowed", "code-taken", "own-domain", "last");
        assertRefused("too-large", () -> shortenMany(1001));
    }

    @Test
    void exactlyOneOfManyOnTwoNodesWinsACustomCode() {
        List<LinkCreationService> nodes =
                List.of(creation, anotherNode(Map.of()).get(LinkCreationService.class));
        List<CreateResult> results = Crowd.of(
                32,
                i -> nodes.get(i % 2)
                        .shortenAll(admin, List.of(() -> LinkRequest.to(URL).code("prize")), null)
                        .getFirst());
        assertThat(results).filteredOn(CreateResult.Made.class::isInstance).hasSize(1);
    }

    @Test
    void anonymousShorteningIsLocalByDefaultAndLimited() {
        assertRefused("unauthenticated", () -> creation.shortenAnonymously(HERE, LinkRequest.to(URL)));
        LinkCreationService local =
                anotherNode(Map.of("base.url", "", "anonymous.per.minute", "1")).get(LinkCreationService.class);
        assertThat(local.allowsAnonymous(new Client(HERE.address(), true, false)))
                .isFalse();
        assertRefused(
                "unauthenticated",
                () -> local.shortenAnonymously(HERE, LinkRequest.to(URL).code("mine")));
        assertThat(local.shortenAnonymously(HERE, LinkRequest.to(URL)))
                .extracting(LinkView::owner, LinkView::pinned)
                .containsExactly(null, false);
        assertRefused("rate-limited", () -> local.shortenAnonymously(HERE, LinkRequest.to(URL)));
    }

    private void failEventsOf(String code) {
        db.execute(
                engine == Engine.MYSQL
                        ? "ALTER TABLE audit_event ADD CHECK (code <> '" + code + "')"
                        : "CREATE TRIGGER fail BEFORE INSERT ON audit_event WHEN NEW.code = '" + code
                                + "' BEGIN SELECT RAISE(ABORT, 'no'); END");
    }
}
