package org.shortener.target;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.shortener.platform.Refusal;
import org.shortener.testing.Mutations;

/** Any text is refused, or gives a target that validates the same again and whose host the block list can find. */
public class TargetFuzzTest {
    private static final TargetParser RULES = new TargetParser(
            List.of("mailto", "ftp"), true, (host, port) -> host.name().equals("s.example"));
    private static final List<String> SEEDS = List.of(
            "https://user:pw@Bücher.example.:8443/a b?c=%2B#d",
            "http://0x7f.1\\@x",
            "//[::ffff:1.2.3.4]:80/",
            "mailto:a@b.example",
            "ｓ。example/ß‍",
            "https://%73.example",
            "localhost:3000",
            "ftp://xn--a.4294967295");

    public static void fuzzerTestOneInput(byte[] input) {
        Target target;
        try {
            target = RULES.validate(new String(input, UTF_8));
        } catch (Refusal refused) {
            return;
        }
        assertThat(RULES.validate(target.url())).isEqualTo(target);
        if (!target.url().regionMatches(true, 0, "mailto:", 0, 7)) {
            Host host = Target.hostOf(target.url());
            assertThat(host.name()).isNotEqualTo("s.example");
            assertThat(host.withParentDomains()).isNotEmpty();
            assertThat(Target.hostOf(target.withQuery("@evil.example"))).isEqualTo(host);
        }
    }

    public static void main(String[] folder) throws IOException {
        Mutations.save(SEEDS, Path.of(folder[0]));
    }

    @Test
    void seededCasesHold() {
        Mutations.feed(SEEDS, 20_000, TargetFuzzTest::fuzzerTestOneInput);
    }
}
