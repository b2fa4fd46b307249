package org.shortener.pool.region;

import static org.assertj.core.api.Assertions.assertThat;
import static org.shortener.testing.Refusals.assertRefused;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.shortener.code.Region;

class RegionConfigTest {
    private static final RegionConfig DEFAULT = RegionConfig.initial(new Region("e1"));

    @ParameterizedTest
    @CsvSource({"0, 7", "91612, 7", "91613, 8", "5680022, 8", "5680023, 9"})
    void codesGrowBeforeMoreThanOneInTenThousandIsTaken(long made, int length) {
        assertThat(DEFAULT.codeLength(made)).isEqualTo(length);
        assertThat(DEFAULT.randomCodes(made, 1).getFirst()).matches("e1[0-9A-Za-z]{" + (length - 2) + "}");
    }

    @Test
    void lowerSparsenessKeepsCodesShort() {
        assertThat(new RegionEdit(null, null, null, 100, null).applyTo(DEFAULT).codeLength(5_000_000))
                .isEqualTo(7);
    }

    @Test
    void thresholdFollowsALoweredTargetButIsNeverSetAboveIt() {
        assertThat(new RegionEdit(null, 200, null, null, null).applyTo(DEFAULT).poolThreshold())
                .isEqualTo(100);
        assertRefused("invalid-region", () -> new RegionEdit(null, 200, 201, null, null).applyTo(DEFAULT));
    }
}
