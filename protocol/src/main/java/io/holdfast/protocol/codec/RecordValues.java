package io.holdfast.protocol.codec;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns a record's values into the wire's, refusing any that the wire would mistake for an absent one. */
public final class RecordValues {
    private static final Instant LAST_TIME = Instant.ofEpochMilli(Long.MAX_VALUE);

    private RecordValues() {}

    public static Text encode(String field, @Nullable String value) {
        return value == null ? Text.ABSENT : new TextEncoder().encode(field, value);
    }

    public static int encode(String field, @Nullable Boolean value) {
        return value == null ? Absent.CODE : Boolean.compare(value, false);
    }

    public static int encode(String field, @Nullable Integer value) {
        require(value == null || value != Absent.INT, field);
        return value == null ? Absent.INT : value;
    }

    public static long encode(String field, @Nullable Long value) {
        require(value == null || value != Absent.LONG, field);
        return value == null ? Absent.LONG : value;
    }

    public static long encode(String field, @Nullable Instant value) {
        require(value == null || !(value.isBefore(Instant.EPOCH) || value.isAfter(LAST_TIME)), field);
        return value == null ? Absent.LONG : value.toEpochMilli();
    }

    public static <T> List<T> entries(String field, @Nullable List<T> entries, int maxCount) {
        if (entries != null && (entries.isEmpty() || entries.size() > maxCount)) {
            throw Entries.wrongCount(field, maxCount);
        }
        return entries == null ? List.of() : entries;
    }

    private static void require(boolean inRange, String field) {
        if (!inRange) {
            throw new InvalidMessageException(field + " is out of range");
        }
    }
}
