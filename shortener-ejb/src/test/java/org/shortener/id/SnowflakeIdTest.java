package org.shortener.id;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.api.Test;

class SnowflakeIdTest {
    @Test
    void knownValueParsesBack() {
        SnowflakeId parts = new SnowflakeId(1_790_000_000_000L, 7, 0);
        assertThat(parts.id()).isEqualTo(360_428_286_771_228_672L);
        assertThat(SnowflakeId.of(360_428_286_771_228_672L)).isEqualTo(parts);
    }

    @Property(seed = "4")
    void everyIdParsesBack(@ForAll @LongRange(min = 0) long id) {
        assertThat(SnowflakeId.of(id).id()).isEqualTo(id);
    }
}
