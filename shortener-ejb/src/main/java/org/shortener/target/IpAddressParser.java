package org.shortener.target;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Parses IP addresses in every notation that a browser accepts in a URL, such as 0x7f.1 for 127.0.0.1. */
final class IpAddressParser {
    private static final Pattern NUMBER = Pattern.compile("[0-9]+|0x[0-9a-f]*");
    private static final Pattern PIECE = Pattern.compile("[0-9a-fA-F]{1,4}");
    private static final Pattern DOTTED = Pattern.compile("((0|[1-9][0-9]{0,2})\\.){3}(0|[1-9][0-9]{0,2})");
    private static final int PIECES = 8;

    private IpAddressParser() {}

    /** Whether the last label is a number. Such a host is an IPv4 address or is invalid; it is never a name. */
    static boolean endsInNumber(String host) {
        String bare = withoutFinalDot(host);
        return NUMBER.matcher(bare.substring(bare.lastIndexOf('.') + 1)).matches();
    }

    static Optional<String> v4(String host) {
        String[] parts = withoutFinalDot(host).split("\\.", -1);
        if (parts.length > 4) {
            return Optional.empty();
        }
        long address = 0;
        for (int i = 0; i < parts.length; i++) {
            // The last part fills all the bytes that are left.
            int bits = i == parts.length - 1 ? 8 * (4 - i) : 8;
            long value = number(parts[i]);
            if (value < 0 || value >= 1L << bits) {
                return Optional.empty();
            }
            address = address << bits | value;
        }
        return Optional.of(
                (address >> 24) + "." + (address >> 16 & 255) + "." + (address >> 8 & 255) + "." + (address & 255));
    }

    /** Parses a number: decimal, octal after 0, or hexadecimal after 0x; negative if it is none of them or is far too large. */
    private static long number(String part) {
        if (!NUMBER.matcher(part).matches()) {
            return -1;
        }
        int radix = part.startsWith("0x") ? 16 : part.startsWith("0") ? 8 : 10;
        try {
            return Long.parseLong("0" + part.substring(radix == 16 ? 2 : 0), radix);
        } catch (NumberFormatException e) {
            return -1;
        }
    }

    /** Parses an IPv6 address, and returns it in brackets, with its longest run of zeros left out. */
    static Optional<String> v6(String text) {
        int gap = text.indexOf("::");
        List<String> head = pieces(gap < 0 ? text : text.substring(0, gap), gap < 0);
        List<String> tail = gap < 0 ? List.of() : pieces(text.substring(gap + 2), true);
        int missing = PIECES - head.size() - tail.size();
        if (gap < 0 ? missing != 0 : missing < 1) {
            return Optional.empty();
        }
        List<String> pieces = new ArrayList<>(head);
        pieces.addAll(Collections.nCopies(missing, "0"));
        pieces.addAll(tail);
        if (!pieces.stream().allMatch(PIECE.asMatchPredicate())) {
            return Optional.empty();
        }
        pieces.replaceAll(piece -> Integer.toHexString(Integer.parseInt(piece, 16)));
        for (int run = PIECES; run > 1; run--) {
            int at = Collections.indexOfSubList(pieces, Collections.nCopies(run, "0"));
            if (at >= 0) {
                return Optional.of("[" + String.join(":", pieces.subList(0, at)) + "::"
                        + String.join(":", pieces.subList(at + run, PIECES)) + "]");
            }
        }
        return Optional.of("[" + String.join(":", pieces) + "]");
    }

    /** Splits at colons. At the end of the address, a dotted IPv4 address stands for two pieces. */
    private static List<String> pieces(String text, boolean atEnd) {
        if (text.isEmpty()) {
            return List.of();
        }
        List<String> pieces = new ArrayList<>(List.of(text.split(":", -1)));
        if (atEnd && DOTTED.matcher(pieces.getLast()).matches()) {
            int[] bytes = Arrays.stream(pieces.getLast().split("\\.", -1))
                    .mapToInt(Integer::parseInt)
                    .toArray();
            if (Arrays.stream(bytes).allMatch(b -> b <= 255)) {
                pieces.removeLast();
                pieces.add(Integer.toHexString(bytes[0] << 8 | bytes[1]));
                pieces.add(Integer.toHexString(bytes[2] << 8 | bytes[3]));
            }
        }
        return pieces;
    }

    private static String withoutFinalDot(String host) {
        return host.endsWith(".") ? host.substring(0, host.length() - 1) : host;
    }
}
