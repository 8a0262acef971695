package io.holdfast.gateway.metrics;

import io.holdfast.protocol.pipeline.Backend;
import io.micrometer.core.instrument.binder.jvm.JvmGcMetrics;
import io.micrometer.core.instrument.binder.jvm.JvmMemoryMetrics;
import io.micrometer.core.instrument.binder.jvm.JvmThreadMetrics;
import io.micrometer.core.instrument.binder.system.FileDescriptorMetrics;
import io.micrometer.core.instrument.binder.system.ProcessorMetrics;
import io.micrometer.core.instrument.binder.system.UptimeMetrics;
import io.micrometer.core.instrument.config.MeterFilter;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import java.io.IOException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A server's metrics in Prometheus's text format. Nothing is set up until they are first asked for. Thread-safe. */
public final class Metrics implements AutoCloseable {
    public static final String CONTENT_TYPE = "text/plain; version=0.0.4; charset=utf-8";

    private record Meters(PrometheusMeterRegistry registry, StoreMeters store, JvmGcMetrics collections) {}

    private final Doors doors;
    private volatile @Nullable Meters meters;

    public Metrics(Doors doors) {
        this.doors = doors;
    }

    /**
     * Waits for the engine, so not on a door's thread.
     *
     * @throws io.holdfast.protocol.RefusedException if the engine has stopped
     */
    public synchronized String scrape(Backend backend) throws IOException {
        Meters known = meters;
        if (known == null) {
            known = register(backend);
            meters = known;
        } else {
            known.store().refresh();
        }
        return known.registry().scrape(CONTENT_TYPE);
    }

    @Override
    public void close() {
        Meters known = meters;
        if (known != null) {
            known.collections().close();
            known.registry().close();
        }
    }

    private Meters register(Backend backend) throws IOException {
        PrometheusMeterRegistry registry = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
        // Prometheus would take these names for a histogram's count, and for a unit that it does not use.
        registry.config()
                .meterFilter(MeterFilter.denyNameStartsWith("system.cpu.count"))
                .meterFilter(MeterFilter.denyNameStartsWith("process.cpu.time"));
        StoreMeters store = new StoreMeters(backend, registry);
        store.register();
        new DoorMeters(doors, registry).register();
        JvmGcMetrics collections = new JvmGcMetrics();
        Stream.of(
                        collections,
                        new JvmMemoryMetrics(),
                        new JvmThreadMetrics(),
                        new ProcessorMetrics(),
                        new FileDescriptorMetrics(),
                        new UptimeMetrics())
                .forEach(binder -> binder.bindTo(registry));
        return new Meters(registry, store, collections);
    }
}
