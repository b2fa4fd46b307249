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
 * Where a request came from. It is used for rate limits and to find a country, and is never stored.
 *
 * @param address the client's address, as far as trusted proxies tell it
 * @param proxied whether the request shows any sign of a proxy, trusted or not
 * @param vouched whether it came from a trusted proxy, whose other headers count too
 */
public record Client(InetAddress address, boolean proxied, boolean vouched) {
    private static final List<String> PROXY_HEADERS =
            List.of("X-Forwarded-For", "Forwarded", "X-Real-IP", "X-Forwarded-Host", "X-Forwarded-Proto", "Via");

    /**
     * Reads {@code X-Forwarded-For} from the right, for as long as each hop is trusted: all to the left of the first
     * untrusted hop is that client's own claim.
     *
     * @param headers gives all the values of a request header
     */
    public static Client of(String peer, Function<String, List<String>> headers, List<AddressRange> trusted) {
        InetAddress address = hop(peer).orElseThrow(() -> new IllegalArgumentException("Not an IP address: " + peer));
        boolean vouched = isIn(trusted, address);
        String[] hops = String.join(",", headers.apply("X-Forwarded-For")).split(",", -1);
        for (int i = hops.length - 1; i >= 0 && isIn(trusted, address); i--) {
            Optional<InetAddress> hop = hop(hops[i].strip());
            if (hop.isEmpty()) {
                break;
            }
            address = hop.get();
        }
        return new Client(
                address,
                PROXY_HEADERS.stream().anyMatch(name -> !headers.apply(name).isEmpty()),
                vouched);
    }

    /** Whether a browser says that it sent the request for a page of another site. */
    public static boolean isFromAnotherSite(Function<String, @Nullable String> header, URI baseUrl) {
        String site = header.apply("Sec-Fetch-Site");
        String origin = header.apply("Origin");
        return site != null
                ? !site.equals("same-origin") && !site.equals("none")
                : origin != null
                        && !origin.endsWith("://" + header.apply("Host"))
                        && !origin.equals(baseUrl.toString());
    }

    /** Whether this is probably a proxy of the operator's that is missing from the trusted ones, and so stands for everybody. */
    public boolean mayBeEverybody() {
        return proxied && !vouched && isPrivate(address);
    }

    public boolean isIn(List<AddressRange> ranges) {
        return isIn(ranges, address);
    }

    /** What a rate limit counts by: the address, or the /64 of an IPv6 address, which one client has to itself. */
    public String network() {
        byte[] bytes = address.getAddress();
        return HexFormat.of().formatHex(bytes, 0, Math.min(bytes.length, 8));
    }

    /** The JDK does not count fc00::/7, which is where private IPv6 networks are. */
    private static boolean isPrivate(InetAddress address) {
        return address.isLoopbackAddress()
                || address.isSiteLocalAddress()
                || (address instanceof Inet6Address && (address.getAddress()[0] & 0xFE) == 0xFC);
    }

    private static boolean isIn(List<AddressRange> ranges, InetAddress address) {
        return ranges.stream().anyMatch(range -> range.contains(address));
    }

    /** Drops the port that some proxies add, and the zone of a link-local address. */
    private static Optional<InetAddress> hop(String text) {
        return AddressRange.literal(
                text.replaceFirst("^([0-9.]+|\\[.*]):[0-9]+$", "$1").replaceFirst("%.*", ""));
    }
}
