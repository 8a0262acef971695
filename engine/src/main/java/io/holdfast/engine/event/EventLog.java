package io.holdfast.engine.event;

import io.holdfast.protocol.codec.Bytes;
import io.holdfast.protocol.codec.Output;
import io.holdfast.protocol.codec.Text;

/** The events of the journal record being made. Their writers apply each one the moment it is complete. */
public final class EventLog {
    static final int HEADER_LENGTH = EventReader.PREFIX_LENGTH;

    private final Output out = new Output();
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

    public Output output() {
        return out;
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

    EventHandler applier() {
        return applier;
    }

    /** Starts an event, claims the first bytes of its body, and returns where the event starts. */
    int begin(int templateId, int claimed) {
        if (actor != recordedActor) {
            recordedActor = actor;
            actorChanged.write(actor);
        }
        template = templateId;
        return out.claim(HEADER_LENGTH + claimed);
    }

    void end(int start) {
        Bytes.putInt(
                out.bytes(), start, template << EventReader.TEMPLATE_SHIFT | (out.length() - start - HEADER_LENGTH));
        sequence++;
        count++;
    }
}
