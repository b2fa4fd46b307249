package org.shortener.pool;

import io.prometheus.metrics.core.metrics.Counter;
import io.prometheus.metrics.core.metrics.GaugeWithCallback;
import io.prometheus.metrics.model.registry.PrometheusRegistry;
import jakarta.enterprise.event.Event;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.shortener.code.Region;
import org.shortener.platform.Component;
import org.shortener.platform.ProductMetrics;

/** This node's idea of each pool's level: the last measurement, less what the node has claimed since. */
@Component
class PoolLevels {
    private static final long ALARM_GAP = Duration.ofMillis(200).toNanos();

    private static final class Level {
        final AtomicLong size = new AtomicLong();
        final AtomicLong alarmedAt = new AtomicLong(System.nanoTime() - ALARM_GAP);
    }

    private final Event<PoolLow> alarm;
    private final Map<Region, Level> levels = new ConcurrentHashMap<>();
    private final Counter fallbacks;

    @Inject
    PoolLevels(Event<PoolLow> alarm, PrometheusRegistry metrics) {
        this.alarm = alarm;
        fallbacks = ProductMetrics.counter(
                metrics, "pool_fallbacks", "Codes that this node made locally because the pool was empty", "region");
        GaugeWithCallback.builder()
                .name("shortener_pool_size")
                .help("Codes ready in a region's pool")
                .labelNames("region")
                .callback(
                        gauge -> levels.forEach((region, level) -> gauge.call(level.size.doubleValue(), region.name())))
                .register(metrics);
    }

    void measured(Region region, int size) {
        level(region).size.set(size);
    }

    void claimed(RegionConfig config, int claimed, int madeLocally) {
        Level level = level(config.region());
        fallbacks.labelValues(config.region().name()).inc(madeLocally);
        long size = level.size.updateAndGet(old -> madeLocally > 0 ? 0 : Math.max(0, old - claimed));
        long last = level.alarmedAt.get();
        long now = System.nanoTime();
        if (size < config.poolThreshold() && now - last >= ALARM_GAP && level.alarmedAt.compareAndSet(last, now)) {
            alarm.fire(new PoolLow(config.region()));
        }
    }

    private Level level(Region region) {
        return levels.computeIfAbsent(region, key -> {
            fallbacks.initLabelValues(key.name());
            return new Level();
        });
    }
}
