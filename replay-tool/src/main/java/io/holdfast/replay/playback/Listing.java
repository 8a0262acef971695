package io.holdfast.replay.playback;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * An answer as a table, with a few words about the whole. A value is a text, a {@code Long}, a {@code Boolean}, an
 * {@code Instant} or a list of texts; the empty text is a blank.
 *
 * @param name what the rows are, in the plural
 */
public record Listing(Map<String, Object> summary, String name, List<String> columns, List<List<Object>> rows) {
    public Listing(String name, List<String> columns) {
        this(new LinkedHashMap<>(), name, columns, new ArrayList<>());
    }

    public Listing note(String key, Object value) {
        summary.put(key, value);
        return this;
    }

    /** Values that are lists fill several columns. */
    public void add(Object... values) {
        rows.add(Stream.of(values)
                .<Object>flatMap(value -> value instanceof List<?> several ? several.stream() : Stream.of(value))
                .toList());
    }
}
