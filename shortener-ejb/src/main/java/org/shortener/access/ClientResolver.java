package org.shortener.access;

import jakarta.inject.Inject;
import java.util.List;
import java.util.function.Function;
import org.shortener.platform.Component;
import org.shortener.settings.AddressRange;
import org.shortener.settings.Setting;
import org.shortener.settings.Settings;

/** Resolves a request's client address, using this installation's trusted proxies. */
@Component
public class ClientResolver {
    private final List<AddressRange> trusted;

    @Inject
    ClientResolver(Settings settings) {
        trusted = settings.get(Setting.TRUSTED_PROXIES);
    }

    /** The client behind a peer. The {@code headers} give all the values of a request header. */
    public Client of(String peer, Function<String, List<String>> headers) {
        return Client.of(peer, headers, trusted);
    }
}
