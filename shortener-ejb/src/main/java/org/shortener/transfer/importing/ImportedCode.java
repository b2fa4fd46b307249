package org.shortener.transfer.importing;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.shortener.code.Code;
import org.shortener.error.ErrorCode;
import org.shortener.platform.PercentEncoding;
import org.shortener.platform.Refusal;
import org.shortener.platform.Text;
import org.shortener.platform.TypedText;
import org.shortener.transfer.table.FileLayout;
import org.shortener.transfer.table.ImportColumn;

/**
 * A code that a row gives its link, and the host that it had.
 *
 * @param host empty if the row does not say
 * @param code empty if the link is to get a generated one
 */
record ImportedCode(String host, String code) {
    private static final Pattern SHORT_URL = Pattern.compile("(?is)(?:https?://)?([^/]*+)/([^?#]*+).*");

    /** Most rows have one. Bitly's have their custom links too. */
    static List<ImportedCode> of(FileLayout layout, List<String> cells) {
        String code = layout.cell(cells, ImportColumn.CODE);
        ImportedCode fromUrl = parse(layout.cell(cells, ImportColumn.SHORT_URL));
        ImportedCode first =
                code.contains("://") ? parse(code) : code.isEmpty() ? fromUrl : new ImportedCode(fromUrl.host, code);
        // A spreadsheet makes 7 of 007, and leaves the URL alone.
        if (!fromUrl.code.isEmpty() && !normal("/" + fromUrl.code).endsWith(normal("/" + first.code))) {
            throw new Refusal(
                    ErrorCode.INVALID_CODE,
                    "The code " + Text.quote(code)
                            + " is not the end of the row's short link. A spreadsheet may have changed it.");
        }
        String domain = layout.cell(cells, ImportColumn.DOMAIN);
        List<ImportedCode> names = new ArrayList<>(
                List.of(domain.isEmpty() || domain.equals("DEFAULT") ? first : new ImportedCode(domain, first.code)));
        Stream.of(layout.cell(cells, ImportColumn.CUSTOM_URL).split("[\\s,;|]+", 20))
                .filter(url -> !url.isEmpty())
                .map(ImportedCode::parse)
                .forEach(names::add);
        if (names.size() > 1 && first.code.isEmpty()) {
            names.removeFirst();
        }
        return names.stream().distinct().toList();
    }

    private static ImportedCode parse(String shortUrl) {
        Matcher url = SHORT_URL.matcher(shortUrl);
        if (!url.matches()) {
            return new ImportedCode("", shortUrl);
        }
        String code = PercentEncoding.decode(
                url.group(2).endsWith("/")
                        ? url.group(2).substring(0, url.group(2).length() - 1)
                        : url.group(2));
        if (code.isEmpty() || url.group(1).endsWith(":")) {
            throw new Refusal(
                    ErrorCode.INVALID_CODE,
                    "The row's short link has no code. A domain's home page is set with the domain.");
        }
        return new ImportedCode(url.group(1).toLowerCase(Locale.ROOT), code);
    }

    private static String normal(String text) {
        return TypedText.normalize(text, 2 * Code.MAX_LENGTH);
    }
}
