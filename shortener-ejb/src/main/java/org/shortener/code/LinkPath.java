package org.shortener.code;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.shortener.platform.PercentEncoding;
import org.shortener.platform.TypedText;

/**
 * What the path and query of a short link ask for, once what mail, chat and sentences do to links is undone.
 *
 * @param codes the codes that it may mean, the exact one first. A code may end with an underscore, and so does emphasis
 * @param preview whether a plus follows the code
 * @param query as it was sent, with what followed an ampersand that stood in for the question mark
 */
public record LinkPath(
        List<Code> codes, boolean preview, @Nullable String query) {
    /** What may follow a link in a sentence. No code ends with one of these, so dropping them hides no exact match. */
    private static final String CLOSING = "+/.,;:!?)]}>'\"*~`|’”»›…。、，！？）」』";

    private static final int MAX_UNDERSCORES = 3;
    private static final Pattern INVISIBLE = Pattern.compile("\\p{Cf}");
    private static final Pattern ENCODED_QUERY = Pattern.compile("(?s)[?#&].*");

    /** The path is as it was sent, without its first slash. */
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
        int end = beforeClosing(path, path.length());
        Code.parse(path.substring(0, end)).ifPresent(codes::add);
        for (int dropped = 0; dropped < MAX_UNDERSCORES && path.startsWith("_", end - 1); dropped++) {
            end = beforeClosing(path, end - 1);
            Code.parse(path.substring(0, end)).ifPresent(codes::add);
        }
        return new LinkPath(codes, path.indexOf('+', end) >= 0, query);
    }

    /** The code that it spells, if any. */
    public Optional<Code> exactCode() {
        return codes.stream().findFirst();
    }

    private static int beforeClosing(String path, int from) {
        int end = from;
        while (end > 0 && isClosing(path.charAt(end - 1))) {
            end--;
        }
        return end;
    }

    private static boolean isClosing(char c) {
        return CLOSING.indexOf(c) >= 0 || TypedText.isBlank(c) || Character.isISOControl(c);
    }
}
