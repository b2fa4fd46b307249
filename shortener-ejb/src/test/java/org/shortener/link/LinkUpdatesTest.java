package org.shortener.link;

import static org.assertj.core.api.Assertions.assertThat;

import jakarta.persistence.Column;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LinkUpdatesTest {
    @Test
    void everyColumnOfALinkIsEitherFixedOrWritten() {
        List<String> fixed = List.of("id", "domain_id", "code", "origin", "region", "owner_id", "created_at");
        assertThat(Stream.of(Link.class.getDeclaredFields())
                        .flatMap(field -> Stream.ofNullable(field.getAnnotation(Column.class)))
                        .map(Column::name))
                .containsExactlyInAnyOrderElementsOf(Stream.concat(fixed.stream(), LinkUpdates.columnNames().stream())
                        .toList());
    }
}
