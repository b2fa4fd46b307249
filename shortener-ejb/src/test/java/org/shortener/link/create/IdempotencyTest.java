package org.shortener.link.create;

import static org.assertj.core.api.Assertions.assertThat;
import static org.shortener.testing.Refusals.assertRefused;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.shortener.access.Caller;
import org.shortener.access.Role;
import org.shortener.link.edit.LinkEdit;
import org.shortener.link.query.LinkView;
import org.shortener.node.OnBothDatabases;
import org.shortener.platform.Patch;
import org.shortener.testing.Crowd;

class IdempotencyTest extends OnBothDatabases {
    private static List<String> send(LinkCreationService to, Caller caller, String key, String... urls) {
        List<Supplier<LinkRequest>> requests = Stream.of(urls)
                .<Supplier<LinkRequest>>map(url -> () -> LinkRequest.to(url))
                .toList();
        return to.shortenAll(caller, requests, IdempotencyKey.of(key, String.join(" ", urls))).stream()
                .map(result -> result instanceof CreateResult.Refused no
                        ? no.refusal().code().text()
                        : result.orThrow().code())
                .toList();
    }

    @Test
    void repeatsOnAnyNodeAtOnceMakeOneSetOfLinks() {
        List<LinkCreationService> nodes =
                List.of(creation, anotherNode(Map.of()).get(LinkCreationService.class));
        List<List<String>> answers = Crowd.of(16, i -> send(nodes.get(i % 2), admin, "key", URL, "ftp://x", URL));
        assertThat(Set.copyOf(answers)).hasSize(1);
        assertThat(answers.getFirst()).element(1).isEqualTo("scheme-not-allowed");
        assertThat(db.number("SELECT COUNT(*) FROM link")).isEqualTo(2);
    }

    @Test
    void keyBelongsToOneCallerAndOneRequestForADay() {
        assertThat(send(creation, admin, "key", "a slip"))
                .as("a failure does not use the key up")
                .containsExactly("invalid-url");
        List<String> first = send(creation, admin, "key", URL);
        assertRefused("idempotency-key-reused", () -> send(creation, admin, "key", URL + "/other"));
        assertThat(send(creation, user("other", Role.MEMBER), "key", URL)).isNotEqualTo(first);
        pass("PT23H");
        get(IdempotencyRepository.class).prune();
        assertThat(send(creation, admin, "key", URL)).isEqualTo(first);
        pass("PT2H");
        assertThat(send(creation, admin, "key", URL)).isNotEqualTo(first);
        get(IdempotencyRepository.class).prune();
        assertThat(db.number("SELECT COUNT(*) FROM idempotency")).isEqualTo(1);
    }

    @Test
    void repeatShowsNothingOfALinkThatHasBeenGivenAway() {
        Caller member = user("mia", Role.MEMBER);
        Supplier<LinkView> create =
                () -> creation.shortenAll(member, List.of(() -> LinkRequest.to(URL)), IdempotencyKey.of("key", URL))
                        .getFirst()
                        .orThrow();
        LinkView made = create.get();
        changes.edit(
                admin,
                made.id(),
                new LinkEdit().owner("admin").url("https://example.org/secret").title(Patch.to("Secret")));
        assertThat(create.get())
                .extracting(LinkView::id, LinkView::url, LinkView::title, LinkView::owner)
                .containsExactly(made.id(), URL, null, "mia");
    }
}
