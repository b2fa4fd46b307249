package org.shortener.link;

import static org.assertj.core.api.Assertions.assertThat;

import jakarta.persistence.Column;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LinkRowsTest {
    @Test
    void everyColumnOfALinkIsWritten() {
        assertThat(Stream.of(Link.class.getDeclaredFields())
                        .flatMap(field -> Stream.ofNullable(field.getAnnotation(Column.class)))
                        .map(Column::name))
                .containsExactlyInAnyOrderElementsOf(LinkRows.columnNames());
    }
}
