package org.shortener.domain;

import jakarta.inject.Inject;
import java.net.URI;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.shortener.audit.AuditLog;
import org.shortener.audit.Cause;
import org.shortener.audit.EventType;
import org.shortener.audit.Facts;
import org.shortener.code.Address;
import org.shortener.code.Code;
import org.shortener.platform.Component;
import org.shortener.platform.Refusal;
import org.shortener.platform.Text;
import org.shortener.settings.Settings;
import org.shortener.storage.Database;
import org.shortener.storage.Row;

/** Names domains, and builds short URLs from the settings, never from a request's {@code Host}. */
@Component
public class Domains {
    public static final long DEFAULT = 1;

    private final Database database;
    private final AuditLog audit;
    private final URI base;
    private final int port;
    private final Pattern ownStart;

    @Inject
    Domains(Database database, AuditLog audit, Settings settings) {
        this.database = database;
        this.audit = audit;
        base = settings.baseUrl();
        ownStart = Pattern.compile("(?i)^(https?://)?" + Pattern.quote(base.getAuthority()) + "/");
        port = base.getPort() >= 0 ? base.getPort() : base.getScheme().equals("https") ? 443 : 80;
    }

    /** Puts the base URL's name on record, if it is new. */
    public void applySettings() {
        database.run(tx -> {
            String stored = tx.first(
                            Row.TEXT,
                            "SELECT name FROM domain WHERE id = ?"
                                    + tx.dialect().forUpdate(),
                            DEFAULT)
                    .orElseThrow();
            String name = name(DEFAULT);
            tx.update("UPDATE domain SET name = ? WHERE id = ?", name, DEFAULT);
            Facts before = stored.isEmpty() ? new Facts() : new Facts().with("name", stored);
            audit.changed(tx, EventType.DOMAIN_CHANGED, Cause.SETTINGS, name, before, new Facts().with("name", name));
        });
    }

    /** The domain with this name, or the default one for null. */
    public long idOf(@Nullable String name) {
        if (name == null || name.equalsIgnoreCase(base.getAuthority()) || name.equalsIgnoreCase(base.getHost())) {
            return DEFAULT;
        }
        throw Refusal.invalid(
                "unknown-domain", Text.quote(name) + " is not a domain of this shortener. Use " + name(DEFAULT) + ".");
    }

    public String name(long domainId) {
        Objects.checkIndex(domainId - DEFAULT, 1);
        return base.getAuthority();
    }

    public String shortUrl(Address address) {
        return base.getScheme() + "://" + name(address.domainId()) + "/" + Text.percentEncode(address.code());
    }

    /** The code in what somebody pasted: a short URL, with or without its scheme, or the code alone. */
    public Optional<Code> codeIn(String pasted) {
        return Code.inPath(ownStart.matcher(pasted.strip())
                .replaceFirst("")
                .replaceFirst("(?i)^https?://[^/]*/", "")
                .replaceFirst("[?#+].*", ""));
    }

    /** The code in a search for one of our short URLs, or for what looks like a generated code. */
    public Optional<Code> codeSearchedFor(String search) {
        String text = search.strip();
        return ownStart.matcher(text).find() || text.matches("[a-z][0-9][0-9A-Za-z]{5,}")
                ? codeIn(text)
                : Optional.empty();
    }

    /** Whether a browser that is sent to this host and port comes back here. */
    public boolean isOurs(String host, int targetPort) {
        if (targetPort != port && !(isWebPort(targetPort) && isWebPort(port))) {
            return false;
        }
        String bare = host.endsWith(".") ? host.substring(0, host.length() - 1) : host;
        return bare.equals(base.getHost())
                || (Settings.isLoopbackName(base.getHost()) && Settings.isLoopbackName(bare));
    }

    /** A site on one of these ports usually answers on the other too. */
    private static boolean isWebPort(int port) {
        return port == 80 || port == 443;
    }
}
