package org.shortener.web.shlink;

import static java.util.Objects.requireNonNullElse;

import jakarta.servlet.http.HttpServletRequest;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.shortener.access.Caller;
import org.shortener.domain.DomainResolver;
import org.shortener.storage.paging.OffsetPage;
import org.shortener.web.FormData;
import org.shortener.web.json.Body;
import org.shortener.web.json.JsonIn;
import org.shortener.web.json.JsonOut;
import org.shortener.web.json.NamedValues;

/** One request by a caller, with its parameters and paging as Shlink has them. Those that mean nothing here are ignored. */
final class ShlinkRequest extends NamedValues {
    /** What a client gets for "all items". */
    static final int MAX_ITEMS = 10_000;

    /** Shlink's name for the default domain. */
    private static final String DEFAULT = "DEFAULT";

    final Caller caller;
    private final HttpServletRequest request;
    private final List<Map.Entry<String, String>> parameters;

    /** The page that is asked for. */
    record Page(int number, int size) {
        int offset() {
            return (int) Math.min(Integer.MAX_VALUE, (number - 1L) * size);
        }

        <T> OffsetPage<T> of(List<T> all) {
            return new OffsetPage<>(all.stream().skip(offset()).limit(size).toList(), all.size());
        }

        JsonOut.Fields json(OffsetPage<?> found) {
            return json -> json.number("currentPage", number)
                    .number("pagesCount", Math.max(1, Math.ceilDiv(found.total(), size)))
                    .number("itemsPerPage", size)
                    .number("itemsInCurrentPage", found.items().size())
                    .number("totalItems", found.total());
        }

        <T> JsonOut.Fields list(String name, OffsetPage<T> found, Function<T, JsonOut.Fields> each) {
            return json -> json.object(
                    name, list -> list.array("data", found.items(), each).object("pagination", json(found)));
        }
    }

    ShlinkRequest(Caller caller, HttpServletRequest request) {
        this.caller = caller;
        this.request = request;
        parameters = FormData.pairs(request.getQueryString());
    }

    @Override
    public @Nullable String text(String name) {
        return texts(name).stream().findFirst().orElse(null);
    }

    List<String> texts(String name) {
        return parameters.stream()
                .filter(pair -> pair.getKey().replaceFirst("\\[[0-9]*]$", "").equals(name)
                        && !pair.getValue().isEmpty())
                .map(Map.Entry::getValue)
                .toList();
    }

    boolean isSet(String name) {
        return text(name) != null && !"false".equals(text(name));
    }

    /** Our name for a domain of Shlink's, or null for none. */
    static @Nullable String domain(@Nullable String name, DomainResolver domains) {
        return DEFAULT.equals(name)
                ? domains.name(DomainResolver.DEFAULT)
                : name == null || name.isEmpty() ? null : name;
    }

    /** For a list that Shlink gives whole unless a size is asked for. */
    Page page() {
        return page(MAX_ITEMS, MAX_ITEMS);
    }

    /** A size of -1 asks for all items. */
    Page page(int defaultSize, int maxSize) {
        int size = number("itemsPerPage", defaultSize);
        return new Page(Math.max(1, number("page", 1)), size < 1 ? maxSize : Math.min(size, maxSize));
    }

    Body body() {
        return Body.lenient(JsonIn.read(request, JsonIn.MAX_BODY));
    }

    /** With an offset in digits and no fraction, as PHP writes it. */
    static @Nullable String stamp(@Nullable Instant time) {
        return time == null
                ? null
                : time.truncatedTo(ChronoUnit.SECONDS).toString().replace("Z", "+00:00");
    }

    static JsonOut.Fields summary(long people, long bots) {
        return json ->
                json.number("total", people + bots).number("nonBots", people).number("bots", bots);
    }

    private int number(String name, int otherwise) {
        String text = requireNonNullElse(text(name), String.valueOf(otherwise));
        if (!text.matches("-?[0-9]{1,9}")) {
            throw ShlinkError.invalid(name, "The parameter \"" + name + "\" must be a whole number.");
        }
        return Integer.parseInt(text);
    }
}
