package org.shortener.target;

import static org.assertj.core.api.Assertions.assertThat;
import static org.shortener.testing.Refusals.assertRefused;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.shortener.platform.Refusal;

class TargetParserTest {
    private static final TargetParser RULES =
            new TargetParser(List.of(), false, (host, port) -> host.name().equals("s.example"));

    @ParameterizedTest
    @ValueSource(
            strings = {
                "https://example.com/a%2Bb+c?x=%3D&y[1]=|{}#f#g",
                "HTTP://ExAmPlE.com:80/../A/./b%zz",
                "http://[2001:DB8::1]:8443",
                "https://my_team.example./?",
                "http://0x7f.1/",
                "https://example.com\\@other.example/",
                "http://%65xample.com"
            })
    void sendsWhatWasTyped(String url) {
        assertThat(RULES.validate(url).url()).isEqualTo(url);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "'\u00A0 https://example.com/ \t' | https://example.com/",
                "\u200B\u2060\uFEFFhttps://example.com/\u200E | https://example.com/",
                "example.com/offer?x=1 | https://example.com/offer?x=1",
                "example.com:8443 | https://example.com:8443",
                "localhost:3000/a | https://localhost:3000/a",
                "//example.com/a | https://example.com/a",
                "example.com/?next=http://a.example | https://example.com/?next=http://a.example",
                "http://www.Tübingen.example/ü ü | http://www.xn--tbingen-n2a.example/%C3%BC%20%C3%BC",
                "https://faß.example/?💙 | https://xn--fa-hia.example/?%F0%9F%92%99"
            })
    void makesOnlyTheFourChanges(String typed, String sent) {
        assertThat(RULES.validate(typed).url()).isEqualTo(sent);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "'' | invalid-url",
                "hello | invalid-url",
                "htt\u200Bps://example.com | invalid-url",
                "\"https://example.com | invalid-url",
                "some words. here | invalid-url",
                "/relative/path.html | invalid-url",
                "https:example.com | invalid-url",
                "https:// | invalid-url",
                "https://example.com:65536 | invalid-url",
                "https://1.2.3.256 | invalid-url",
                "https://[1::2::3] | invalid-url",
                "https://exa%2Fmple.com | invalid-url",
                "JaVaScRiPt:alert(1) | scheme-not-allowed",
                "javascript:1//example.com | scheme-not-allowed",
                "data:text/html,x | scheme-not-allowed",
                "tel:911 | scheme-not-allowed",
                "ftp://example.com | scheme-not-allowed",
                "https://bank.example@other.example | credentials-not-allowed",
                "somebody@example.com | credentials-not-allowed",
                "'https://example.com/a\tb' | control-character",
                "https://example.com/a\u0085b | control-character",
                "https://S.EXAMPLE/x | own-domain",
                "https://ｓ。example/x | own-domain",
                "https:\\\\%73.example\\x | own-domain"
            })
    void refusesEachKindWithItsOwnCode(String typed, String code) {
        assertRefused(code, () -> RULES.validate(typed));
    }

    @Test
    void lengthIsLimitedAsTypedAndAsSent() {
        String start = "https://example.com/";
        assertThat(RULES.validate(start + "a".repeat(8192 - start.length())).url())
                .hasSize(8192);
        assertRefused("url-too-long", () -> RULES.validate(start + "a".repeat(8193 - start.length())));
        assertRefused("url-too-long", () -> RULES.validate(start + "ü".repeat(2000)))
                .contains("encoded");
    }

    @Test
    void operatorCanAllowSchemesAndCredentials() {
        TargetParser lenient = new TargetParser(
                List.of("mailto"), true, (host, port) -> host.name().equals("s.example"));
        assertThat(lenient.validate("mailto:a@example.com?subject=a b").url())
                .isEqualTo("mailto:a@example.com?subject=a%20b");
        assertThat(lenient.validate("https://a:b@example.com").url()).isEqualTo("https://a:b@example.com");
        assertRefused("own-domain", () -> lenient.validate("https://example.com@s.example"));
    }

    @ParameterizedTest
    @CsvSource({
        "0x7F.1, 127.0.0.1",
        "2130706433, 127.0.0.1",
        "0177.0.0.01., 127.0.0.1",
        "１２７。０。０。１, 127.0.0.1",
        "[0:0:0:0:0:0:0:1], [::1]",
        "[1:0:0:2:0:0:0:3], [1:0:0:2::3]",
        "[::FFFF:192.0.2.1], [::ffff:c000:201]",
        "EXAM\u00ADPLE.com, example.com"
    })
    void hostIsTheOneThatABrowserReaches(String typed, String host) {
        assertThat(HostParser.parse(typed)).contains(host);
    }

    @Property(seed = "3", tries = 20_000)
    void anyTextIsRefusedOrBecomesATargetThatStaysAsItIs(@ForAll("urlLike") String typed) {
        Target target;
        try {
            target = RULES.validate(typed);
        } catch (Refusal refused) {
            return;
        }
        assertThat(RULES.validate(target.url())).isEqualTo(target);
    }

    @Provide
    Arbitrary<String> urlLike() {
        return Arbitraries.of(
                        "https://",
                        "http:",
                        "/",
                        "\\",
                        "@",
                        ":",
                        "::",
                        "[",
                        "]",
                        ".",
                        "。",
                        "%",
                        "%41",
                        "%C3%BC",
                        "0x",
                        "1",
                        "255",
                        "a",
                        "ü",
                        "ß",
                        "xn--",
                        "?",
                        "#",
                        " ",
                        "\u00AD",
                        "\uD83D",
                        "א")
                .list()
                .ofMaxSize(10)
                .map(parts -> String.join("", parts));
    }
}
