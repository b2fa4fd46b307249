package org.shortener.code;

import static org.assertj.core.api.Assertions.assertThat;
import static org.shortener.testing.Refusals.assertRefused;

import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.shortener.platform.Text;

class CodeTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "a",
                "007",
                "docs/install",
                "v1.2~rc",
                "_a-",
                "bücher",
                "नमस्ते",
                "日本語",
                "apis",
                "x/admin",
                "a...b"
            })
    void takesLettersOfAnyScriptAndInnerPunctuation(String text) {
        assertThat(Code.custom(text).text()).isEqualTo(text);
        assertThat(Code.inPath(Text.percentEncode(text))).contains(new Code(text));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "a b",
                "a+",
                "a?b",
                "a#b",
                "a%20",
                "/a",
                "a/",
                ".a",
                "a.",
                "~a",
                "a//b",
                "a/./b",
                "a/../b",
                "a\\b",
                "💙",
                "a\u200Bb",
                "a\0"
            })
    void refusesWhatABrowserCouldNotRequestOrAReaderNotSee(String text) {
        assertRefused("invalid-code", () -> Code.custom(text));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "admin",
                "ADMIN",
                "Api/v2",
                "-",
                "-/x",
                "health",
                "metrics",
                "rest/x",
                "WEB-INF/x",
                "yourls-api.php"
            })
    void refusesTheProductsOwnRoutesInAnyCase(String text) {
        assertRefused("reserved-code", () -> Code.custom(text));
    }

    @Test
    void countsAndComparesAfterNormalisation() {
        assertThat(new Code("cafe\u0301")).isEqualTo(new Code("café")).isNotEqualTo(new Code("cafe"));
        assertThat(new Code("e\u0301".repeat(100)).text()).hasSize(100);
        assertRefused("invalid-code", () -> new Code("a".repeat(101)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"abc/", "abc.", "abc),", "abc!%22", "abc%E2%80%9D", "abc;"})
    void dropsClosingPunctuationFromARequest(String path) {
        assertThat(Code.inPath(path)).contains(new Code("abc"));
    }

    @Property(seed = "2")
    void anyPathGivesACodeThatLeadsToItselfOrNone(@ForAll String path) {
        Optional<Code> code = Code.inPath(path);
        assertThat(code.flatMap(found -> Code.inPath(Text.percentEncode(found.text()))))
                .isEqualTo(code);
    }
}
