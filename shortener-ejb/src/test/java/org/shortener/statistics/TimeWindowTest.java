package org.shortener.statistics;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import org.junit.jupiter.api.Test;

class TimeWindowTest {
    private static final ZoneId BERLIN = ZoneId.of("Europe/Berlin");

    @Test
    void dayOnWhichTheClocksGoBackHasTwentyFiveHours() {
        assertThat(TimeWindow.lastDays(1, BERLIN, Instant.parse("2030-10-27T12:00:00Z"))
                        .starts())
                .hasSize(25)
                .doesNotHaveDuplicates();
    }

    @Test
    void longWindowIsCountedByMonthAndAnyIsWidenedToQuarterHours() {
        TimeWindow window =
                new TimeWindow(Instant.parse("2030-01-20T10:07:00Z"), Instant.parse("2032-01-01T10:01:00Z"), BERLIN);
        assertThat(window.from() + " " + window.to()).isEqualTo("2030-01-20T10:00:00Z 2032-01-01T10:15:00Z");
        assertThat(window.starts())
                .hasSize(25)
                .startsWith(LocalDate.of(2030, 1, 1).atStartOfDay(BERLIN));
    }
}
