package io.holdfast.engine.event;

import io.holdfast.protocol.codec.Bytes;
import io.holdfast.protocol.codec.View;

/**
 * Reads the events of one journal record. Each is its SBE body behind a little-endian word; the record says which
 * schema version they have.
 *
 * <pre>
 * | template id (high 8 bits), body length (low 24 bits) | body | ...
 * </pre>
 */
public final class EventReader {
    static final int PREFIX_LENGTH = Integer.BYTES;
    static final int TEMPLATE_SHIFT = 24;

    private final EventViews views = new EventViews();

    /** Where the next event starts. */
    public static int end(byte[] bytes, int start) {
        return start + PREFIX_LENGTH + (Bytes.getInt(bytes, start) & ((1 << TEMPLATE_SHIFT) - 1));
    }

    /** Hands the event at {@code start} to the handler, and returns it. */
    public View read(byte[] bytes, int start, EventHandler handler) {
        int template = Bytes.getInt(bytes, start) >>> TEMPLATE_SHIFT;
        return views.send(template, bytes, start + PREFIX_LENGTH, end(bytes, start), handler);
    }
}
