package org.shortener.admin.session;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.servlet.http.HttpServletRequest;
import java.util.Collections;
import org.shortener.access.Client;
import org.shortener.settings.Setting;
import org.shortener.settings.Settings;

/** Tells where a request to the console came from, for the limits on wrong passwords. */
@ApplicationScoped
public class Clients {
    @Inject
    Settings settings;

    public Client of(HttpServletRequest request) {
        return Client.of(
                request.getRemoteAddr(),
                name -> Collections.list(request.getHeaders(name)),
                settings.get(Setting.TRUSTED_PROXIES));
    }
}
