package org.shortener.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.time.Instant;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TimeSpanTest {
    @ParameterizedTest
    @CsvSource({
        "P3M, 2030-11-30T10:00:00Z, 2031-02-28T10:00:00Z",
        "P1M, 2032-01-31T00:00:00Z, 2032-02-29T00:00:00Z",
        "P1Y2WT1H, 2030-01-01T00:00:00Z, 2031-01-15T01:00:00Z",
        "pt90s, 2030-01-01T00:00:00Z, 2030-01-01T00:01:30Z"
    })
    void monthsAreCalendarMonths(String span, Instant start, Instant end) {
        assertThat(TimeSpan.parse(span).endFrom(start)).contains(end);
        assertThat(TimeSpan.parse(span).hasPassed(start, end)).isTrue();
        assertThat(TimeSpan.parse(span).hasPassed(start, end.minusMillis(1))).isFalse();
        assertThat(TimeSpan.parse(TimeSpan.parse(span).toString())).isEqualTo(TimeSpan.parse(span));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "P", "PT", "P0D", "-P1M", "P-1M", "3M", "P101Y", "P99999999999Y", "P1.5M"})
    void refusesWhatIsNoSpan(String text) {
        assertThatThrownBy(() -> TimeSpan.parse(text)).isInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void readsAsWords() {
        assertThat(TimeSpan.parse("P3M").inWordsWith(TimeSpan.parse("P1M"))).isEqualTo("4 months");
        assertThat(TimeSpan.parse("PT36H").inWords()).isEqualTo("1 day and 12 hours");
        assertThat(TimeSpan.parse("Never").endFrom(Instant.EPOCH)).isEmpty();
    }

    @Property(seed = "1", tries = 20_000)
    void indexBoundMissesNoSpanThatHasPassedAndAdmitsOnlyAFewDaysMore(
            @ForAll @IntRange(max = 14) int months,
            @ForAll @IntRange(min = 1, max = 100) int hours,
            @ForAll @IntRange(max = 24 * 1500) int startHour,
            @ForAll @IntRange(max = 100) int hoursLate) {
        TimeSpan span = new TimeSpan(months, Duration.ofHours(hours));
        Instant start = Instant.parse("2030-01-01T00:00:00Z").plus(Duration.ofHours(startHour));
        Instant now = span.endFrom(start).orElseThrow().plus(Duration.ofHours(hoursLate));
        assertThat(span.latestPassedStart(now))
                .isBetween(start, start.plus(Duration.ofHours(hoursLate)).plus(Duration.ofDays(8)));
    }
}
