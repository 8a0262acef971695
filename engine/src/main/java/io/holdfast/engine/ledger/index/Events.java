package io.holdfast.engine.ledger.index;

import io.holdfast.engine.event.ActorChangedView;
import io.holdfast.engine.event.EventView;
import io.holdfast.engine.event.EventViews;
import io.holdfast.engine.event.KeyUsedView;
import io.holdfast.journal.JournalRecord;
import io.holdfast.protocol.codec.Bytes;
import io.holdfast.protocol.codec.Text;
import java.nio.ByteBuffer;

/** Steps through a record's events, and decodes only those that are asked for. Reusable. */
public final class Events {
    private static final int TEMPLATE_SHIFT = 24;

    private final EventViews views = new EventViews();
    private final ActorChangedView actor = new ActorChangedView();
    private byte[] bytes = new byte[0];
    private boolean hasActor;
    private int body;
    private int end;
    private int recordEnd;
    private int template;
    private long sequence;
    private long timeMs;

    /** Moves to before the first event. */
    public Events of(JournalRecord record) {
        bytes = record.bytes();
        end = record.offset();
        recordEnd = end + record.length();
        sequence = record.firstSequence() - 1;
        timeMs = record.timeMs();
        hasActor = false;
        return this;
    }

    public boolean next() {
        if (end >= recordEnd) {
            return false;
        }
        int word = Bytes.getInt(bytes, end);
        template = word >>> TEMPLATE_SHIFT;
        body = end + Integer.BYTES;
        end = body + (word & ((1 << TEMPLATE_SHIFT) - 1));
        sequence++;
        if (template == ActorChangedView.TEMPLATE_ID) {
            actor.read(bytes, body, end);
            hasActor = true;
        }
        return true;
    }

    public long sequence() {
        return sequence;
    }

    public long timeMs() {
        return timeMs;
    }

    public int template() {
        return template;
    }

    /** Empty for the engine itself. */
    public Text actor() {
        return hasActor ? actor.actor() : Text.ABSENT;
    }

    /** Whether it is about a key or an actor, which say how a change came about and are none themselves. */
    public boolean isPlumbing() {
        return template == KeyUsedView.TEMPLATE_ID || template == ActorChangedView.TEMPLATE_ID;
    }

    public EventView view() {
        return views.read(template, bytes, body, end);
    }

    public ByteBuffer body() {
        return ByteBuffer.wrap(bytes, body, end - body);
    }
}
