package io.holdfast.replay.playback;

import io.holdfast.engine.event.EventLog;
import io.holdfast.engine.ledger.index.Events;
import io.holdfast.engine.rules.Inventory;
import io.holdfast.engine.rules.Startup;
import io.holdfast.engine.rules.decision.Vitals;
import io.holdfast.engine.state.State;
import io.holdfast.engine.store.Position;
import io.holdfast.journal.JournalRecord;
import io.holdfast.protocol.Reply;
import io.holdfast.protocol.codec.FrameSink;
import io.holdfast.protocol.codec.View;
import io.holdfast.protocol.message.Command;
import io.holdfast.protocol.pipeline.Exchange;
import io.holdfast.protocol.wire.RecordCodec;
import java.util.function.Consumer;

/** The real rules over a replayed state. What they decide changes that state alone, and is written nowhere. */
public final class Sandbox {
    private final Inventory inventory;
    private final Consumer<View> observer;
    private final Events events = new Events();
    private final JournalRecord record = new JournalRecord();
    private final Exchange exchange = new Exchange() {
        @Override
        public void complete() {
            // Replies are read as soon as they are decided.
        }
    };
    private final FrameSink sink = new FrameSink(exchange.requests());

    /** Starts where a playback has stopped, which must not go on. {@code observer} sees the events of each step after it. */
    public Sandbox(State state, Position position, Consumer<View> observer) {
        this.observer = observer;
        inventory = new Inventory(state, position.sequence(), new Vitals());
        inventory.time(position.timeMs());
        inventory.start(new Startup(0, state.root().memoryBytes(), 0));
        passTo(position.timeMs());
    }

    public long nowMs() {
        return inventory.nowMs();
    }

    /** Moves the clock, and does all that falls due on the way, each at its own time. */
    public void passTo(long timeMs) {
        for (long due = inventory.nextDueMs(); due <= timeMs; due = inventory.nextDueMs()) {
            jumpTo(due);
            inventory.sweep();
            endRecord();
        }
        jumpTo(timeMs);
    }

    /** Moves the clock, and does nothing that falls due. */
    public void jumpTo(long timeMs) {
        inventory.time(Math.max(timeMs, inventory.nowMs()));
    }

    @SuppressWarnings("unchecked") // The schema gives each command its kind of reply.
    public <R> Reply<R> call(Command<R> command) {
        exchange.requests().clear();
        exchange.replies().clear();
        RecordCodec.write(command, sink);
        inventory.decide(exchange, 0);
        endRecord();
        return (Reply<R>) Reply.read(exchange.replies().bytes(), 0);
    }

    private void endRecord() {
        EventLog log = inventory.endRecord();
        events.of(record.entries(
                0, log.count(), log.output().bytes(), 0, log.output().length()));
        while (events.next()) {
            observer.accept(events.view());
        }
        log.clear();
    }
}
