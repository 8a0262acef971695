package io.holdfast.gateway.metrics;

import java.util.Map;
import java.util.function.ToLongFunction;

/** The traffic of both doors of a server. */
public record Doors(Traffic binary, Traffic http) {
    public Doors() {
        this(new Traffic(), new Traffic());
    }

    long sum(ToLongFunction<Traffic> figure) {
        return figure.applyAsLong(binary) + figure.applyAsLong(http);
    }

    /** By the label that each has. */
    Map<String, Traffic> byName() {
        return Map.of("binary", binary, "http", http);
    }
}
