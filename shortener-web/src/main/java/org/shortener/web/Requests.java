package org.shortener.web;

import jakarta.inject.Inject;
import jakarta.servlet.http.HttpServletRequest;
import java.net.URI;
import java.util.Collections;
import java.util.List;
import org.shortener.access.Caller;
import org.shortener.access.Client;
import org.shortener.account.KeyCheck;
import org.shortener.platform.Component;
import org.shortener.platform.Refusal;
import org.shortener.settings.AddressRange;
import org.shortener.settings.Setting;
import org.shortener.settings.Settings;

/** Reads who a request is from. */
@Component
public class Requests {
    private static final String BEARER = "Bearer ";

    private final KeyCheck keys;
    private final URI baseUrl;
    private final List<AddressRange> trustedProxies;

    @Inject
    Requests(KeyCheck keys, Settings settings) {
        this.keys = keys;
        trustedProxies = settings.get(Setting.TRUSTED_PROXIES);
        baseUrl = settings.baseUrl();
    }

    /** The caller whose key the request has. */
    public Caller caller(HttpServletRequest request) {
        String header = request.getHeader("Authorization");
        if (header == null || !header.regionMatches(true, 0, BEARER, 0, BEARER.length())) {
            throw Refusal.unauthenticated("Send an API key in the header \"Authorization: Bearer KEY\".");
        }
        return keys.callerOf(header.substring(BEARER.length()).strip());
    }

    public Client client(HttpServletRequest request) {
        return Client.of(request.getRemoteAddr(), name -> Collections.list(request.getHeaders(name)), trustedProxies);
    }

    /** The client of a request without a key. Another site's page may not make one through its visitor's browser. */
    public Client anonymousClient(HttpServletRequest request) {
        if (Client.isFromAnotherSite(request::getHeader, baseUrl)) {
            throw Refusal.forbidden("A page on another site cannot shorten links here without an API key.");
        }
        return client(request);
    }
}
