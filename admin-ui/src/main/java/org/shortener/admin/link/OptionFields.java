package org.shortener.admin.link;

import java.io.Serializable;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.shortener.error.ErrorCode;
import org.shortener.link.option.LinkOption;
import org.shortener.link.option.LinkOptions;
import org.shortener.link.option.OptionChanges;
import org.shortener.platform.Refusal;
import org.shortener.platform.Text;

/** The inputs for a link's options, which a page binds by name: {@code #{form.options.values['maxVisits']}}. A checkbox holds a boolean and every other input a string. */
public class OptionFields implements Serializable {
    private final ZoneId zone;
    private final Map<String, @Nullable Object> shown = new HashMap<>();
    private final Map<String, @Nullable Object> values;

    /** Times are shown and typed in the zone. */
    OptionFields(LinkOptions options, ZoneId zone) {
        this.zone = zone;
        LinkOptions.VISIBLE.forEach(option -> shown.put(option.name(), toInput(options.get(option))));
        values = new HashMap<>(shown);
    }

    public Map<String, @Nullable Object> getValues() {
        return values;
    }

    /** The changes of only the inputs that were changed here, so that nobody else's edit is undone and no time loses its seconds. */
    OptionChanges changes() {
        OptionChanges changes = new OptionChanges();
        LinkOptions.VISIBLE.forEach(option -> addIfChanged(option, changes));
        return changes;
    }

    boolean isChanged() {
        return LinkOptions.VISIBLE.stream().anyMatch(this::isChanged);
    }

    private boolean isChanged(LinkOption<?> option) {
        return !text(values, option).equals(text(shown, option));
    }

    private <T> void addIfChanged(LinkOption<T> option, OptionChanges changes) {
        if (isChanged(option)) {
            String typed = text(values, option);
            changes.set(option, typed.isEmpty() ? null : parse(option, typed));
        }
    }

    private <T> T parse(LinkOption<T> option, String typed) {
        try {
            return option.type() == Instant.class
                    ? option.type().cast(LocalDateTime.parse(typed).atZone(zone).toInstant())
                    : option.parse(typed);
        } catch (DateTimeException e) {
            throw new Refusal(ErrorCode.INVALID_TIME, Text.quote(typed) + " is not a time such as 2030-09-04T10:48.");
        } catch (NumberFormatException e) {
            throw new Refusal(
                    ErrorCode.INVALID_FIELD,
                    "The " + option.name().replaceAll("(?=[A-Z])", " ").toLowerCase(Locale.ROOT)
                            + " must be a whole number, or empty.");
        }
    }

    private Object toInput(@Nullable Object value) {
        return switch (value) {
            case null -> "";
            case Boolean flag -> flag;
            case Instant time ->
                LocalDateTime.ofInstant(time, zone)
                        .truncatedTo(ChronoUnit.MINUTES)
                        .toString();
            default -> value.toString();
        };
    }

    private static String text(Map<String, @Nullable Object> inputs, LinkOption<?> option) {
        return Objects.toString(inputs.get(option.name()), "").strip();
    }
}
