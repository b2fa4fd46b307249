package org.shortener.transfer;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.shortener.code.Code;
import org.shortener.link.Arrival;
import org.shortener.link.Link;
import org.shortener.link.Options;
import org.shortener.link.Past;
import org.shortener.link.State;
import org.shortener.link.Tags;
import org.shortener.password.Passwords;
import org.shortener.platform.Refusal;
import org.shortener.platform.Text;
import org.shortener.target.Target;

/** Makes links of a file's rows. */
final class RowReader {
    /** Stands in for the target of an erased link until it is made, and is never stored. */
    private static final Target ERASED = new Target("https://erased.invalid/");

    private static final Set<String> OWN_STATES = Set.of("active", "inactive", "deleted", "released", "erased");
    private static final int HASHES_KEPT = 1000;

    /** Where the links go and whose they are. */
    interface Placement {
        Target judge(String url);

        /** The host is empty if the row names none. */
        long domainId(String host, boolean ownDomain);

        /** The name is empty if the row has none. */
        long ownerId(String name);

        /** Whether the file may bring erased links, whose codes are then retired for good. */
        boolean mayErase();
    }

    /**
     * A row as it was read: its links, or why it has none.
     *
     * @param target null if it could not be read, or was refused
     * @param trimmed whether its title or tags had to be cut to fit
     */
    record Read(
            Sheet.Cells row,
            @Nullable Target target,
            List<Arrival> links,
            @Nullable String fault,
            boolean trimmed) {}

    private final Layout layout;
    private final Dates dates;
    private final List<String> extraTags;
    private final Placement placement;
    private final Map<String, String> hashes = new HashMap<>();
    private int hashed;

    RowReader(Survey survey, ImportOptions options, Placement placement) {
        this.placement = placement;
        layout = survey.layout();
        dates = new Dates(survey.dateOrder(), options.zone());
        extraTags = options.tag() == null ? List.of() : List.of(Tags.name(options.tag()));
    }

    static boolean isOnOwnDomain(Layout layout, List<String> cells) {
        return layout.isOwnExport() && !Spellings.flag(layout.cell(cells, Column.ON_DEFAULT_DOMAIN), true);
    }

    /** How many passwords it has hashed, which is the one slow thing that it does. */
    int hashed() {
        return hashed;
    }

    Read read(Sheet.Cells row) {
        try {
            return row.fault() == null
                    ? links(row, column -> layout.cell(row.cells(), column))
                    : new Read(row, null, List.of(), row.fault(), false);
        } catch (Refusal refusal) {
            if (refusal.kind() == Refusal.Kind.UNAVAILABLE) {
                throw refusal;
            }
            return new Read(row, targetOf(row), List.of(), refusal.detail(), false);
        }
    }

    private @Nullable Target targetOf(Sheet.Cells rejected) {
        try {
            return placement.judge(layout.cell(rejected.cells(), Column.URL));
        } catch (Refusal refused) {
            return null;
        }
    }

    private Read links(Sheet.Cells row, Function<Column, String> cell) {
        Past past = past(cell);
        if (past.erased() && !placement.mayErase()) {
            throw Refusal.forbidden("Only an admin may import an erased link, since that retires its code for good.");
        }
        if (!past.erased() && cell.apply(Column.URL).isEmpty()) {
            throw Refusal.invalid("invalid-url", "The row has no target.");
        }
        Target target = past.erased() ? ERASED : placement.judge(cell.apply(Column.URL));
        String typedTitle = cell.apply(Column.TITLE);
        String title = Text.cut(typedTitle, Link.MAX_TITLE);
        List<String> typedTags = tags(cell.apply(Column.TAGS));
        Tags tags = Tags.of(typedTags.stream()
                .map(tag -> Text.cut(tag, Tags.MAX_LENGTH))
                .filter(tag -> !tag.isEmpty())
                .distinct()
                .limit(Tags.MAX_COUNT)
                .toList());
        boolean pinned = Spellings.flag(cell.apply(Column.PINNED), past.state() != State.INACTIVE);
        long owner = placement.ownerId(cell.apply(Column.OWNER));
        Options options = options(cell);
        Map<String, Arrival> links = new LinkedHashMap<>();
        for (ShortName name : ShortName.of(layout, row.cells())) {
            Arrival link = new Arrival(
                    target,
                    name.code().isEmpty() ? null : Code.custom(name.code()),
                    placement.domainId(name.host(), isOnOwnDomain(layout, row.cells())),
                    owner,
                    title.isEmpty() ? null : title,
                    tags,
                    pinned,
                    options,
                    past);
            links.putIfAbsent(link.identity(), link);
        }
        boolean trimmed = isLonger(typedTitle, Link.MAX_TITLE)
                || typedTags.size() > Tags.MAX_COUNT
                || typedTags.stream().anyMatch(tag -> isLonger(tag, Tags.MAX_LENGTH));
        return new Read(row, target, List.copyOf(links.values()), null, trimmed);
    }

    private static boolean isLonger(String text, int characters) {
        return text.codePointCount(0, text.length()) > characters;
    }

    private List<String> tags(String cell) {
        String list = layout.isOwnExport() ? cell : cell.replace(';', ',');
        // Some write a JSON array.
        boolean array = !layout.isOwnExport() && list.startsWith("[") && list.endsWith("]");
        return Stream.concat(
                        extraTags.stream(),
                        Tags.split(array ? list.substring(1, list.length() - 1).replace("\"", "") : list).stream())
                .map(tag -> Text.normalize(tag, Tags.MAX_LENGTH))
                .distinct()
                .toList();
    }

    /** Any other word for a state, such as "archived", leaves the link working, as it was where it came from. */
    private Past past(Function<Column, String> cell) {
        String word = cell.apply(Column.STATE).toLowerCase(Locale.ROOT);
        boolean own = layout.isOwnExport();
        if (own && !OWN_STATES.contains(word)) {
            throw Refusal.invalid("invalid-state", Text.quote(word) + " is not a state of a link.");
        }
        State state = switch (word) {
            case "deleted", "removed", "trashed", "erased" -> State.DELETED;
            case "inactive" -> own ? State.INACTIVE : State.ACTIVE;
            case "released" -> own ? State.RELEASED : State.ACTIVE;
            default -> State.ACTIVE;
        };
        return new Past(
                dates.read(cell.apply(Column.CREATED_AT)),
                Spellings.count(cell.apply(Column.VISITS)),
                Spellings.count(cell.apply(Column.BOT_VISITS)),
                state,
                Spellings.flag(cell.apply(Column.DISABLED), false)
                        || (!own && word.matches("disabled|deactivated|inactive|paused|expired")),
                Spellings.flag(cell.apply(Column.BLOCKED), false) || word.matches("blocked|banned"),
                own && word.equals("erased"));
    }

    private Options options(Function<Column, String> cell) {
        long limit = Spellings.count(cell.apply(Column.MAX_VISITS));
        return new Options(
                dates.read(cell.apply(Column.STARTS_AT)),
                dates.read(cell.apply(Column.EXPIRES_AT)),
                limit == 0 ? null : (int) Math.min(limit, Integer.MAX_VALUE),
                passwordHash(cell.apply(Column.PASSWORD_HASH), cell.apply(Column.PASSWORD)),
                Spellings.flag(cell.apply(Column.FORWARD_QUERY), false));
    }

    /** Whether a cell of the password column says that its link has one. */
    static boolean isPassword(String cell) {
        return !cell.matches("(?i)|false|no|n|0|-|none|n/a");
    }

    /** A hash that is missing or foreign leaves the link locked until its owner sets a new password. */
    private @Nullable String passwordHash(String hash, String password) {
        if (!hash.isEmpty()) {
            return Passwords.isHash(hash) ? hash : Passwords.locked();
        }
        if (!isPassword(password)) {
            return null;
        }
        // Some files say only that there is a password, which must not become the password.
        if (password.matches("(?i)true|yes|y|1|x|\\*+|\\$(2[aby]|argon2).*") || password.equals(LinkExport.HIDDEN)) {
            return Passwords.locked();
        }
        if (hashes.size() == HASHES_KEPT) {
            hashes.clear();
        }
        hashed += hashes.containsKey(password) ? 0 : 1;
        return hashes.computeIfAbsent(password, Options::hashOf);
    }
}
