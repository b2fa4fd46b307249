package org.shortener.target;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TargetTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            https://example.com/a         | x=%2b+y&x=%zz&[ | https://example.com/a?x=%2b+y&x=%zz&[
            https://example.com/a?x=1#top | x=2             | https://example.com/a?x=1&x=2#top
            https://example.com/#/app?a=1 | b=2             | https://example.com/?b=2#/app?a=1
            https://example.com/a?        | b               | https://example.com/a?b
            https://example.com/a?q=why?  | b               | https://example.com/a?q=why?&b
            https://example.com           | k=é#            | https://example.com?k=%C3%A9%23
            """)
    void forwardedQueryGoesByteForByteBeforeTheFragment(String target, String query, String sent) {
        assertThat(new Target(target).withQuery(query)).isEqualTo(sent);
    }
}
