package io.holdfast.engine.event;

import io.holdfast.protocol.codec.Bytes;
import io.holdfast.protocol.codec.EventSink;
import io.holdfast.protocol.codec.Output;
import io.holdfast.protocol.codec.Text;

/**
 * The events of the journal record being made. Each is applied the moment it is written, from the very bytes that
 * recovery will read, so the two cannot disagree.
 */
public final class EventLog implements EventSink {
    private final Output out = new Output();
    private final EventReader reader = new EventReader();
    private final ActorChangedWriter actorChanged = new ActorChangedWriter(this);
    private final EventHandler applier;
    private Text actor = Text.ABSENT;
    private Text recordedActor = Text.ABSENT;
    private long sequence;
    private int count;
    private int template;

    /** {@code sequence} is the number of the last event so far. */
    public EventLog(EventHandler applier, long sequence) {
        this.applier = applier;
        this.sequence = sequence;
    }

    public long sequence() {
        return sequence;
    }

    /** The events in this record. */
    public int count() {
        return count;
    }

    /** Names who causes the events to come; an empty name is the engine itself. The text must not change. */
    public void actAs(Text name) {
        actor = name;
    }

    /** Starts the next record. */
    public void clear() {
        out.clear();
        count = 0;
        recordedActor = Text.ABSENT;
    }

    @Override
    public Output output() {
        return out;
    }

    @Override
    public int begin(int templateId, int blockLength, int claimed) {
        if (actor != recordedActor) {
            recordedActor = actor;
            actorChanged.write(actor);
        }
        template = templateId;
        return out.claim(HEADER_LENGTH + claimed);
    }

    @Override
    public void end(int start) {
        byte[] bytes = out.bytes();
        Bytes.putInt(bytes, start, template << EventReader.TEMPLATE_SHIFT | (out.length() - start - HEADER_LENGTH));
        sequence++;
        count++;
        reader.read(bytes, start, applier);
    }
}
