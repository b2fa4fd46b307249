package org.shortener.platform;

import io.prometheus.metrics.model.registry.PrometheusRegistry;
import jakarta.enterprise.context.Dependent;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.ZoneOffset;
import java.util.Optional;
import javax.naming.InitialContext;
import javax.naming.NamingException;
import javax.sql.DataSource;
import org.eclipse.microprofile.config.Config;
import org.eclipse.microprofile.config.ConfigProvider;
import org.shortener.settings.Settings;
import org.shortener.settings.StartupException;

/**
 * CDI producers of the clock, the settings, the data source and the metrics registry. Nothing else looks them up,
 * so tests can put their own in place.
 */
@Dependent
class PlatformProducers {
    @Produces
    @Singleton
    static AdjustableClock clock() {
        AdjustableClock clock = new AdjustableClock(Clock.tickMillis(ZoneOffset.UTC));
        if (ProductInfo.isDemo()) {
            // Ids only go forward, so a year of history has to begin a year ago.
            clock.offsetBy(Duration.ofDays(-366));
        }
        return clock;
    }

    @Produces
    @Singleton
    static Settings settings() {
        Config config = ConfigProvider.getConfig();
        // The launcher hides a variable behind an empty system property, which Config would look past.
        // The value is taken raw, because a password may hold what looks like an expression.
        return new Settings(name -> Optional.ofNullable(System.getProperty(name))
                .or(() -> Optional.ofNullable(config.getConfigValue(name).getRawValue())));
    }

    @Produces
    @Singleton
    @SuppressWarnings("BanJNDI") // The name is a constant.
    static DataSource dataSource() {
        try {
            return InitialContext.doLookup("jdbc/shortener");
        } catch (NamingException e) {
            throw new StartupException(
                    "The server has no data source named jdbc/shortener. Create it and deploy again.", e);
        }
    }

    @Produces
    @Singleton
    static PrometheusRegistry metrics() {
        return new PrometheusRegistry();
    }

    private PlatformProducers() {}
}
