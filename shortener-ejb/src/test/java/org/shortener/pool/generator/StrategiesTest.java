package org.shortener.pool.generator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.shortener.testing.Refusals.assertRefused;

import java.time.Instant;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.shortener.access.Role;
import org.shortener.code.Base62;
import org.shortener.code.Region;
import org.shortener.error.ErrorCode;
import org.shortener.link.LinkState;
import org.shortener.link.create.CreateResult;
import org.shortener.link.create.LinkCreationService;
import org.shortener.link.create.LinkRequest;
import org.shortener.link.edit.LinkEdit;
import org.shortener.link.option.LinkOptions;
import org.shortener.link.query.LinkView;
import org.shortener.node.OnBothDatabases;
import org.shortener.platform.Refusal;
import org.shortener.pool.RegionService;
import org.shortener.pool.region.RegionEdit;
import org.shortener.settings.CodeStrategy;
import org.shortener.storage.Database;
import org.shortener.testing.Crowd;

class StrategiesTest extends OnBothDatabases {
    private void use(CodeStrategy strategy) {
        get(RegionService.class).edit(admin, "u1", new RegionEdit(strategy, null, null, null, null));
    }

    private static LinkRequest reusing(String url, boolean reuse) {
        return LinkRequest.to(url).reuse(reuse);
    }

    @Test
    void crashWastesTheRestOfARangeAndTheNextIsFetchedAhead() {
        use(CodeStrategy.RANGE);
        Set<String> codes = new HashSet<>();
        shortenMany(10).forEach(link -> codes.add(link.code()));
        assertThat(db.number("SELECT next_number FROM region")).isEqualTo(1000);
        shortenMany(500).forEach(link -> codes.add(link.code()));
        assertThat(db.number("SELECT next_number FROM region"))
                .as("ahead of need")
                .isEqualTo(2000);

        // With the registry emptied, only the counter can keep a code from coming again.
        db.execute("DELETE FROM code_registry");
        LinkCreationService restarted = anotherNode(Map.of()).get(LinkCreationService.class);
        restarted
                .shortenAll(admin, Collections.nCopies(1000, () -> LinkRequest.to(URL)), null)
                .forEach(made -> codes.add(made.orThrow().code()));
        assertThat(codes).hasSize(1510).allMatch(code -> code.matches("u1\\w{5}"));
    }

    @Test
    void rangeOfATransactionThatRolledBackIsNotKept() {
        assertRefused(
                "code-taken",
                () -> get(Database.class).run(tx -> {
                    get(RangeAllocator.class).take(tx, new Region("u1"), 5);
                    throw new Refusal(ErrorCode.CODE_TAKEN, "");
                }));
        assertThat(get(Database.class)
                        .write(tx -> get(RangeAllocator.class).take(tx, new Region("u1"), 2))
                        .numbers())
                .containsExactly(0L, 1L);
    }

    @Test
    void snowflakeCodeSpellsAnId() {
        use(CodeStrategy.SNOWFLAKE);
        LinkView link = shorten();
        assertThat(link.code())
                .startsWith("u1" + Base62.of(link.id()).substring(0, 3))
                .hasSize(get(RegionService.class).get(admin, "u1").codeLength());
    }

    @Test
    void hashGivesTheSameRequestTheSameLinkOnEveryNode() {
        use(CodeStrategy.HASH);
        List<LinkCreationService> nodes =
                List.of(creation, anotherNode(Map.of()).get(LinkCreationService.class));
        List<LinkView> same = Crowd.of(16, i -> nodes.get(i % 2).shorten(admin, LinkRequest.to(URL)));
        assertThat(same.stream().map(LinkView::id).distinct()).hasSize(1);
        assertThat(creation.shorten(user("other", Role.MEMBER), LinkRequest.to(URL))
                        .code())
                .isNotEqualTo(same.getFirst().code());

        changes.delete(admin, same.getFirst().id(), null);
        assertThat(shorten().code())
                .as("salted past the deleted link")
                .isNotEqualTo(same.getFirst().code());
        assertThat(creation.shortenAll(admin, Collections.nCopies(200, () -> reusing(URL, false)), null).stream()
                        .map(made -> made.orThrow().code()))
                .doesNotHaveDuplicates();
    }

    @Test
    void reuseFindsOnlyAWorkingLinkWithTheSameOptionsAndRevivesIt() {
        LinkView link = shorten();
        idleUntil(LinkState.INACTIVE);
        List<CreateResult> results = creation.shortenAll(
                admin,
                List.of(
                        () -> reusing(URL, true),
                        () -> reusing(URL + "/other", true),
                        () -> reusing(URL + "/other", true),
                        () -> reusing(URL, true).option(LinkOptions.EXPIRES_AT, Instant.parse("2099-01-01T00:00:00Z"))),
                null);
        assertThat(results)
                .extracting(result -> ((CreateResult.Made) result).reused())
                .containsExactly(true, false, true, false);
        assertThat(results.get(1).orThrow().id())
                .isEqualTo(results.get(2).orThrow().id());
        assertThat(results.getFirst().orThrow())
                .extracting(LinkView::id, LinkView::state)
                .containsExactly(link.id(), LinkState.ACTIVE);

        changes.edit(admin, link.id(), new LinkEdit().disabled(true));
        assertThat(creation.shorten(admin, reusing(URL, true)).id()).isNotEqualTo(link.id());
    }
}
