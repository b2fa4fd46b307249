package org.shortener.admin.session;

import jakarta.inject.Inject;
import jakarta.servlet.ServletContext;
import jakarta.servlet.ServletContextEvent;
import jakarta.servlet.ServletContextListener;
import jakarta.servlet.SessionCookieConfig;
import jakarta.servlet.SessionTrackingMode;
import java.util.Set;
import org.shortener.settings.Settings;

/**
 * Configures the session cookie, to keep it from scripts, from other sites, from short links and, where it can, from
 * plain HTTP.
 */
public class SessionCookieConfigurer implements ServletContextListener {
    private static final int IDLE_MINUTES = 60;

    @Inject
    Settings settings;

    @Override
    public void contextInitialized(ServletContextEvent event) {
        ServletContext context = event.getServletContext();
        context.setSessionTrackingModes(Set.of(SessionTrackingMode.COOKIE));
        context.setSessionTimeout(IDLE_MINUTES);
        SessionCookieConfig cookie = context.getSessionCookieConfig();
        cookie.setName("session");
        cookie.setPath(ConsoleAccessFilter.HOME);
        cookie.setHttpOnly(true);
        cookie.setSecure(settings.baseUrl().getScheme().equals("https"));
        cookie.setAttribute("SameSite", "Lax");
    }
}
