package io.holdfast.sbe;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/**
 * A field of fixed size. {@code min} and {@code max} bound a present value, and an optional field that is absent holds
 * {@code nullValue}.
 */
public record Scalar(
        int id,
        String name,
        String description,
        boolean required,
        Kind kind,
        int offset,
        int size,
        long min,
        long max,
        long nullValue,
        @Nullable Enumeration enumeration)
        implements Member {

    /** What the bytes mean. */
    public enum Kind {
        INTEGER,
        FLAG,
        /** Milliseconds since 1970, UTC. */
        TIME,
        ENUM,
        /** An array or composite that only hand-written code looks into. */
        OPAQUE
    }

    public Enumeration values() {
        return requireNonNull(enumeration, name);
    }
}
