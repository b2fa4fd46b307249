package org.shortener.code;

import static org.assertj.core.api.Assertions.assertThat;
import static org.shortener.testing.Refusals.assertRefused;

import java.util.List;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.shortener.link.Tags;
import org.shortener.platform.PercentEncoding;
import org.shortener.platform.TypedText;
import org.shortener.target.Host;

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
        assertThat(inPath(PercentEncoding.encode(text))).contains(new Code(text));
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
                "web-ınf/x",
                "meta-İnf",
                "a..b/web-inf",
                "a../b/Meta-Inf/c",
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
    @ValueSource(
            strings = {
                "abc/",
                "abc.",
                "abc),",
                "abc!%22",
                "abc%E2%80%9D",
                "abc;",
                "abc%E2%80%8B",
                "abc%E2%81%A9",
                "abc%0A",
                "abc%0D%0A",
                "%EF%BB%BFa%C2%ADbc",
                "abc~",
                "abc%3Fa=1",
                "abc&a=1"
            })
    void dropsClosingPunctuationFromARequest(String path) {
        assertThat(inPath(path)).contains(new Code("abc"));
    }

    @Test
    void closingUnderscoreMayBeTheCodesOrNot() {
        assertThat(LinkPath.parse("a_b__.", null).codes()).map(Code::text).containsExactly("a_b__", "a_b_", "a_b");
        assertThat(LinkPath.parse("abc+_", null)).isEqualTo(new LinkPath(List.of(new Code("abc")), true, null));
    }

    @Test
    void ampersandInPlaceOfTheQuestionMarkBeginsTheQuery() {
        assertThat(LinkPath.parse("abc&amp;a=%2f", "b=2"))
                .isEqualTo(new LinkPath(List.of(new Code("abc")), false, "a=%2f&b=2"));
    }

    @Test
    void textThatIsTooLongIsNotNormalised() {
        String marks = "a" + "\u0301\u0316".repeat(30_000);
        assertThat(TypedText.normalize(marks, Code.MAX_LENGTH)).isSameAs(marks);
        assertRefused("invalid-code", () -> new Code(marks));
        assertRefused("invalid-tag", () -> Tags.name(marks));
        assertRefused("invalid-host", () -> Host.typed(marks.substring(0, 2000)));
    }

    @Property(seed = "2")
    void anyPathGivesACodeThatLeadsToItselfOrNone(@ForAll String path) {
        Optional<Code> code = inPath(path);
        assertThat(code.flatMap(found -> inPath(PercentEncoding.encode(found.text()))))
                .isEqualTo(code);
    }

    private static Optional<Code> inPath(String path) {
        return LinkPath.parse(path, null).exactCode();
    }
}
