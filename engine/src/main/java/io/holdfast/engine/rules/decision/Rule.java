package io.holdfast.engine.rules.decision;

import io.holdfast.engine.event.EventWriters;
import io.holdfast.engine.memory.Table;
import io.holdfast.engine.state.State;
import io.holdfast.protocol.wire.ReplyWriters;

/** The tools that every rule has at hand. */
public abstract class Rule {
    protected static final int NONE = Table.NONE;

    protected final Decision decision;
    protected final State state;
    protected final EventWriters emit;
    protected final ReplyWriters reply;
    protected final Retries retries;
    protected final Lookups lookups;
    protected final Room room;
    protected final Declarations declare;

    protected Rule(Decision decision) {
        this.decision = decision;
        state = decision.state();
        emit = decision.emit();
        reply = decision.reply();
        retries = new Retries(decision);
        lookups = new Lookups(decision);
        room = new Room(decision);
        declare = new Declarations(decision);
    }
}
