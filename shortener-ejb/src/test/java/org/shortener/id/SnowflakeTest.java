package org.shortener.id;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.api.Test;

class SnowflakeTest {
    @Test
    void knownValueParsesBack() {
        Snowflake parts = new Snowflake(1_790_000_000_000L, 7, 0);
        assertThat(parts.id()).isEqualTo(360_428_286_771_228_672L);
        assertThat(Snowflake.of(360_428_286_771_228_672L)).isEqualTo(parts);
    }

    @Property(seed = "4")
    void everyIdParsesBack(@ForAll @LongRange(min = 0) long id) {
        assertThat(Snowflake.of(id).id()).isEqualTo(id);
    }
}
