package org.shortener.web.api;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.shortener.platform.Refusal;
import org.shortener.platform.Text;
import org.shortener.storage.Paging;

/** A request's query. An unknown parameter is refused, so that a mistyped filter never lists everything. */
final class QueryParameters extends NamedValues {
    private final Map<String, String> values = new HashMap<>();

    QueryParameters(@Nullable String query, List<String> known) {
        for (String pair : query == null ? new String[0] : query.split("&", -1)) {
            String[] parts = pair.replace('+', ' ').split("=", 2);
            String name = Text.percentDecode(parts[0]);
            if (!pair.isEmpty() && !known.contains(name)) {
                throw Refusal.invalid(
                        "unknown-parameter",
                        "The parameter " + Text.quote(name) + " is unknown. The parameters are: "
                                + String.join(", ", known) + ".");
            }
            if (parts.length == 2 && !parts[1].isEmpty() && values.put(name, Text.percentDecode(parts[1])) != null) {
                throw invalid(name, "given only once");
            }
        }
    }

    @Override
    @Nullable
    String text(String name) {
        return values.get(name);
    }

    String requiredText(String name) {
        return Optional.ofNullable(text(name)).orElseThrow(() -> invalid(name, "given"));
    }

    @Nullable
    Long id(String name) {
        String text = text(name);
        return text == null ? null : parseId(text).orElseThrow(() -> invalid(name, "an id"));
    }

    Paging paging() {
        String limit = values.getOrDefault("limit", String.valueOf(Paging.DEFAULT_LIMIT));
        return new Paging(text("cursor"), limit.matches("[0-9]{1,9}") ? Integer.parseInt(limit) : 0);
    }

    private static Refusal invalid(String name, String kind) {
        return Refusal.invalid("invalid-parameter", "The parameter \"" + name + "\" must be " + kind + ".");
    }
}
