package org.shortener.access;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.shortener.settings.AddressRange;
import org.shortener.settings.Setting;
import org.shortener.settings.Settings;

class ClientTest {
    private static final List<AddressRange> TRUSTED = new Settings(
                    name -> Optional.of("10.0.0.0/8, 198.51.100.2, ::1").filter(value -> name.endsWith("proxies")))
            .get(Setting.TRUSTED_PROXIES);

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "10.1.1.1  | 203.0.113.7, 198.51.100.2 | 203.0.113.7",
                "192.0.2.9 | 203.0.113.7, 198.51.100.2 | 192.0.2.9",
                "10.1.1.1  | 10.9.9.9, 203.0.113.7     | 203.0.113.7",
                "::1       | 203.0.113.7:4711          | 203.0.113.7",
                "10.1.1.1  | example.com               | 10.1.1.1"
            })
    void forwardingCountsFromTheRightAndOnlyFromTrustedProxies(String peer, String header, String client) {
        Client found = Client.of(peer, name -> name.equals("X-Forwarded-For") ? List.of(header) : List.of(), TRUSTED);
        assertThat(found.address().getHostAddress()).isEqualTo(client);
        assertThat(found.proxied()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"192.168.0.2, true", "fd00::2, true", "10.1.1.1, false", "252.0.0.1, false", "2001:db8::2, false"})
    void privateAddressThatForwardsUntrustedIsTakenForAForgottenProxy(String peer, boolean forgotten) {
        Client found = Client.of(peer, name -> name.equals("Via") ? List.of("1.1 proxy") : List.of(), TRUSTED);
        assertThat(found.isLikelyUntrustedProxy()).isEqualTo(forgotten);
    }
}
