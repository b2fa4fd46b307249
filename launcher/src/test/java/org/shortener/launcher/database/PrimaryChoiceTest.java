package org.shortener.launcher.database;

import static org.assertj.core.api.Assertions.assertThat;
import static org.shortener.launcher.database.HostState.Role.MINORITY;
import static org.shortener.launcher.database.HostState.Role.OUTSIDE_GROUP;
import static org.shortener.launcher.database.HostState.Role.PRIMARY;
import static org.shortener.launcher.database.HostState.Role.READ_ONLY;
import static org.shortener.launcher.database.HostState.Role.SECONDARY;
import static org.shortener.launcher.database.HostState.Role.UNREACHABLE;
import static org.shortener.launcher.database.HostState.Role.WRITABLE;
import static org.shortener.launcher.database.PrimaryChoice.INITIAL;
import static org.shortener.launcher.database.PrimaryChoice.NO_HOST;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.shortener.launcher.database.HostState.Role;

class PrimaryChoiceTest {
    private final PrimaryChoice onFirst = after(INITIAL, PRIMARY, SECONDARY, SECONDARY);

    @Test
    void primaryCutOffFromItsGroupIsLeftForTheRealOne() {
        PrimaryChoice cutOff = after(onFirst, MINORITY, SECONDARY, SECONDARY);
        assertThat(cutOff.host()).isEqualTo(NO_HOST);
        assertThat(cutOff.status().outage()).startsWith("no primary");

        PrimaryChoice elected = after(cutOff, MINORITY, SECONDARY, PRIMARY);
        assertThat(elected.host()).isEqualTo(2);
        assertThat(elected.status().outage()).isNull();
    }

    @Test
    void silentPrimaryIsKeptUntilAnotherProvesToBeIt() {
        assertThat(after(onFirst, UNREACHABLE, SECONDARY, SECONDARY).host()).isZero();
        assertThat(after(onFirst, UNREACHABLE, PRIMARY, SECONDARY).host()).isEqualTo(1);
    }

    @Test
    void hostWithNoGroupServesOnlyUntilAGroupIsSeen() {
        PrimaryChoice plain = after(INITIAL, READ_ONLY, WRITABLE, UNREACHABLE);
        assertThat(plain.host()).isEqualTo(1);
        assertThat(plain.status().warning()).contains("no replication group");
        assertThat(after(plain, WRITABLE, WRITABLE, UNREACHABLE).host()).isEqualTo(1);

        PrimaryChoice seen = after(plain, READ_ONLY, WRITABLE, OUTSIDE_GROUP);
        assertThat(seen.host()).isEqualTo(NO_HOST);
        assertThat(after(seen, UNREACHABLE, WRITABLE, UNREACHABLE).host()).isEqualTo(NO_HOST);
    }

    @Test
    void largerOfTwoGroupsWins() {
        List<HostState> states =
                List.of(new HostState(PRIMARY, 1, null), new HostState(PRIMARY, 2, null), HostState.UNREACHABLE);
        assertThat(onFirst.next(states).host()).isEqualTo(1);
    }

    private static PrimaryChoice after(PrimaryChoice before, Role... roles) {
        return before.next(
                Stream.of(roles).map(role -> new HostState(role, 0, null)).toList());
    }
}
