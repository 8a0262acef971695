package io.holdfast.sbe;

import java.util.List;
import java.util.Optional;

/** An SBE enum, one byte wide. */
public record Enumeration(String name, String description, List<Value> values) {
    /** A constant and its stable number. */
    public record Value(String name, int code, String description) {}

    public Optional<Value> named(String name) {
        return values.stream().filter(value -> value.name().equals(name)).findFirst();
    }

    public Value withCode(long code) {
        return values.stream()
                .filter(value -> value.code() == code)
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(name + " has no value " + code));
    }
}
