package org.shortener.link;

import java.io.Serializable;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.shortener.error.ErrorCode;
import org.shortener.platform.Refusal;
import org.shortener.platform.TypedText;

/** A link's tags, sorted and each once. They compare as they are written, so "Sale" and "sale" are two. */
public record Tags(List<String> names) implements Serializable {
    public static final int MAX_COUNT = 20;
    public static final int MAX_LENGTH = 100;
    public static final Tags NONE = new Tags(List.of());

    public static Tags of(Collection<String> typed) {
        List<String> names = typed.stream().map(Tags::name).distinct().sorted().toList();
        if (names.size() > MAX_COUNT) {
            throw new Refusal(ErrorCode.TOO_MANY_TAGS, "A link may have " + MAX_COUNT + " tags.");
        }
        return new Tags(names);
    }

    /** The tags in a line that has commas or bars between them. */
    public static List<String> split(String line) {
        return Stream.of(line.split("[,|]", -1))
                .map(String::strip)
                .filter(tag -> !tag.isEmpty())
                .toList();
    }

    public static String name(String typed) {
        String name = TypedText.line("tag", TypedText.normalize(typed.strip(), MAX_LENGTH), MAX_LENGTH);
        if (name.contains(",") || name.contains("|")) {
            throw new Refusal(
                    ErrorCode.INVALID_TAG, "A tag cannot have a comma or a | in it, since those stand between tags.");
        }
        return name;
    }

    /** What to look for in the stored tags of a link. */
    public static String needle(String tag) {
        return "|" + name(tag) + "|";
    }

    public static Tags stored(@Nullable String text) {
        return text == null ? NONE : new Tags(split(text));
    }

    /** With a bar on each side of every tag, so that a search for one finds no part of another. */
    @Nullable
    String stored() {
        return names.isEmpty() ? null : "|" + String.join("|", names) + "|";
    }
}
