package org.shortener.target;

import com.ibm.icu.text.IDNA;
import com.ibm.icu.util.ICUInputTooLongException;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.shortener.platform.PercentEncoding;

/** The URL Standard's host parser: gives the host that a browser will reach, in its canonical form. */
final class HostParser {
    private static final String FORBIDDEN = "#%/:<>?@[\\]^|";
    private static final Pattern PUNYCODE = Pattern.compile("(?i)\\bxn--[a-z0-9-]{1,59}");

    /** A lazy holder: ICU's tables are loaded when the first host outside ASCII comes. */
    private static final class Unicode {
        static final IDNA UTS_46 =
                IDNA.getUTS46Instance(IDNA.NONTRANSITIONAL_TO_ASCII | IDNA.CHECK_BIDI | IDNA.CHECK_CONTEXTJ);

        /** The errors that are ignored: browsers check neither hyphens nor the lengths that DNS allows. */
        static final Set<IDNA.Error> TOLERATED = EnumSet.of(
                IDNA.Error.EMPTY_LABEL,
                IDNA.Error.LABEL_TOO_LONG,
                IDNA.Error.DOMAIN_NAME_TOO_LONG,
                IDNA.Error.LEADING_HYPHEN,
                IDNA.Error.TRAILING_HYPHEN,
                IDNA.Error.HYPHEN_3_4);

        /** The limit on a host's length, far more than DNS can hold. It is checked first, since ICU takes quadratic time on combining marks. */
        static final int MAX_LENGTH = 1024;

        static Optional<String> toAscii(String domain) {
            if (domain.length() > MAX_LENGTH) {
                return Optional.empty();
            }
            try {
                IDNA.Info info = new IDNA.Info();
                String ascii =
                        UTS_46.nameToASCII(domain, new StringBuilder(), info).toString();
                return TOLERATED.containsAll(info.getErrors()) ? Optional.of(ascii) : Optional.empty();
            } catch (ICUInputTooLongException e) {
                return Optional.empty();
            }
        }

        static String fromAscii(String label) {
            return UTS_46.labelToUnicode(label, new StringBuilder(), new IDNA.Info())
                    .toString();
        }
    }

    private HostParser() {}

    static Optional<String> parse(String typed) {
        if (typed.startsWith("[")) {
            return typed.endsWith("]") ? IpAddressParser.v6(typed.substring(1, typed.length() - 1)) : Optional.empty();
        }
        String domain = PercentEncoding.decode(typed);
        return (isAscii(domain) ? Optional.of(domain.toLowerCase(Locale.ROOT)) : Unicode.toAscii(domain))
                .filter(ascii -> !ascii.isEmpty() && ascii.chars().noneMatch(HostParser::isForbidden))
                .flatMap(ascii -> IpAddressParser.endsInNumber(ascii) ? IpAddressParser.v4(ascii) : Optional.of(ascii));
    }

    /** Decodes the punycode labels in a text. */
    static String inUnicode(String text) {
        return PUNYCODE.matcher(text).replaceAll(label -> Matcher.quoteReplacement(Unicode.fromAscii(label.group())));
    }

    static boolean isAscii(String text) {
        return text.chars().allMatch(c -> c < 0x80);
    }

    private static boolean isForbidden(int c) {
        return c <= ' ' || c >= 0x7F || FORBIDDEN.indexOf(c) >= 0;
    }
}
