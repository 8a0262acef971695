package io.holdfast.engine.event;

import io.holdfast.protocol.codec.Bytes;
import io.holdfast.protocol.codec.InvalidMessageException;
import java.util.stream.Stream;

/**
 * Reads the events of a journal record, several at a time. Each is its SBE body behind a little-endian word; the record
 * says which schema version they have.
 *
 * <pre>
 * | template id (high 8 bits), body length (low 24 bits) | body | ...
 * </pre>
 */
public final class EventReader {
    public static final int MAX_AT_ONCE = 32;
    static final int PREFIX_LENGTH = Integer.BYTES;
    static final int TEMPLATE_SHIFT = 24;

    private final EventViews[] views =
            Stream.generate(EventViews::new).limit(MAX_AT_ONCE).toArray(EventViews[]::new);
    private final EventView[] events = new EventView[MAX_AT_ONCE];
    private int size;

    /**
     * Reads the next few events from {@code from} on, and returns where they end.
     *
     * @throws InvalidMessageException if one breaks the schema or passes {@code end}
     */
    public int read(byte[] bytes, int from, int end) {
        int at = from;
        for (size = 0; size < MAX_AT_ONCE && at < end; size++) {
            int word = Bytes.getInt(bytes, at);
            int body = at + PREFIX_LENGTH;
            at = body + (word & ((1 << TEMPLATE_SHIFT) - 1));
            if (at > end) {
                throw new InvalidMessageException("an event passes the end of its record");
            }
            events[size] = views[size].read(word >>> TEMPLATE_SHIFT, bytes, body, at);
        }
        return at;
    }

    public int size() {
        return size;
    }

    public EventView get(int index) {
        return events[index];
    }
}
