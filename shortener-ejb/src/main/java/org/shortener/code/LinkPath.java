package org.shortener.code;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.shortener.platform.PercentEncoding;
import org.shortener.platform.TypedText;

/**
 * The parsed path and query of a short link, without the punctuation and escapes that mail, chat and sentences add to
 * links.
 *
 * @param codes the codes that it may mean, the exact one first. A code may end with an underscore, and so does emphasis
 * @param preview whether a plus follows the code
 * @param query as it was sent, with what followed an ampersand that stood in for the question mark
 */
public record LinkPath(
        List<Code> codes, boolean preview, @Nullable String query) {
    /** The punctuation that may follow a link in a sentence. No code ends with one of these, so dropping them hides no exact match. */
    private static final String TRAILING_PUNCTUATION = "+/.,;:!?)]}>'\"*~`|’”»›…。、，！？）」』";

    private static final int MAX_UNDERSCORES = 3;
    private static final Pattern INVISIBLE = Pattern.compile("\\p{Cf}");
    private static final Pattern ENCODED_QUERY = Pattern.compile("(?s)[?#&].*");

    /** Parses a path as it was sent, without its first slash. */
    public static LinkPath parse(String rawPath, @Nullable String query) {
        int ampersand = rawPath.indexOf('&');
        if (ampersand >= 0) {
            String parameters = rawPath.substring(ampersand + 1).replaceFirst("^amp;", "");
            return parse(rawPath.substring(0, ampersand), query == null ? parameters : parameters + "&" + query);
        }
        String path = INVISIBLE
                .matcher(ENCODED_QUERY.matcher(PercentEncoding.decode(rawPath)).replaceFirst(""))
                .replaceAll("");
        List<Code> codes = new ArrayList<>();
        int end = endWithoutTrailing(path, path.length());
        Code.parse(path.substring(0, end)).ifPresent(codes::add);
        for (int dropped = 0; dropped < MAX_UNDERSCORES && path.startsWith("_", end - 1); dropped++) {
            end = endWithoutTrailing(path, end - 1);
            Code.parse(path.substring(0, end)).ifPresent(codes::add);
        }
        return new LinkPath(codes, path.indexOf('+', end) >= 0, query);
    }

    /** The exact match, if the path is a valid code. */
    public Optional<Code> exactCode() {
        return codes.stream().findFirst();
    }

    private static int endWithoutTrailing(String path, int from) {
        int end = from;
        while (end > 0 && isTrailing(path.charAt(end - 1))) {
            end--;
        }
        return end;
    }

    private static boolean isTrailing(char c) {
        return TRAILING_PUNCTUATION.indexOf(c) >= 0 || TypedText.isBlank(c) || Character.isISOControl(c);
    }
}
