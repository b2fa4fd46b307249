package org.shortener.access;

import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.URI;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.shortener.settings.AddressRange;

/**
 * The network origin of a request. It is used for rate limits and to find a country, and is never stored.
 *
 * @param address the client's address, as far as trusted proxies tell it
 * @param proxied whether the request shows any sign of a proxy, trusted or not
 * @param viaTrustedProxy whether it came from a trusted proxy, whose other headers count too
 */
public record Client(InetAddress address, boolean proxied, boolean viaTrustedProxy) {
    private static final List<String> PROXY_HEADERS =
            List.of("X-Forwarded-For", "Forwarded", "X-Real-IP", "X-Forwarded-Host", "X-Forwarded-Proto", "Via");

    /**
     * Reads {@code X-Forwarded-For} from the right, for as long as each hop is trusted: all to the left of the first
     * untrusted hop is that client's own claim.
     *
     * @param headers gives all the values of a request header
     */
    public static Client of(String peer, Function<String, List<String>> headers, List<AddressRange> trusted) {
        InetAddress address =
                parseHop(peer).orElseThrow(() -> new IllegalArgumentException("Not an IP address: " + peer));
        boolean viaTrustedProxy = isIn(trusted, address);
        String[] hops = String.join(",", headers.apply("X-Forwarded-For")).split(",", -1);
        for (int i = hops.length - 1; i >= 0 && isIn(trusted, address); i--) {
            Optional<InetAddress> hop = parseHop(hops[i].strip());
            if (hop.isEmpty()) {
                break;
            }
            address = hop.get();
        }
        return new Client(
                address,
                PROXY_HEADERS.stream().anyMatch(name -> !headers.apply(name).isEmpty()),
                viaTrustedProxy);
    }

    /** Whether the browser's headers mark the request as cross-site. */
    public static boolean isFromAnotherSite(Function<String, @Nullable String> header, URI baseUrl) {
        String site = header.apply("Sec-Fetch-Site");
        String origin = header.apply("Origin");
        return site != null
                ? !site.equals("same-origin") && !site.equals("none")
                : origin != null
                        && !origin.endsWith("://" + header.apply("Host"))
                        && !origin.equals(baseUrl.toString());
    }

    /** Whether this is probably a proxy of the operator's that is missing from the trusted ones, so that all clients share its address. */
    public boolean isLikelyUntrustedProxy() {
        return proxied && !viaTrustedProxy && isPrivate(address);
    }

    public boolean isIn(List<AddressRange> ranges) {
        return isIn(ranges, address);
    }

    /** The key for rate limits: the address, or the /64 of an IPv6 address, which one client has to itself. */
    public String network() {
        byte[] bytes = address.getAddress();
        return HexFormat.of().formatHex(bytes, 0, Math.min(bytes.length, 8));
    }

    /** Whether the address is loopback or private. The JDK does not count fc00::/7, which is where private IPv6 networks are. */
    private static boolean isPrivate(InetAddress address) {
        return address.isLoopbackAddress()
                || address.isSiteLocalAddress()
                || (address instanceof Inet6Address && (address.getAddress()[0] & 0xFE) == 0xFC);
    }

    private static boolean isIn(List<AddressRange> ranges, InetAddress address) {
        return ranges.stream().anyMatch(range -> range.contains(address));
    }

    /** Parses one hop. It drops the port that some proxies add, and the zone of a link-local address. */
    private static Optional<InetAddress> parseHop(String text) {
        return AddressRange.literal(
                text.replaceFirst("^([0-9.]+|\\[.*]):[0-9]+$", "$1").replaceFirst("%.*", ""));
    }
}
