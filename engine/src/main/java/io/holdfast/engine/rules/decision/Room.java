package io.holdfast.engine.rules.decision;

import io.holdfast.engine.state.Keys;
import io.holdfast.engine.state.State;
import io.holdfast.protocol.message.Result;

/** The last check of every write: memory and disk. Nothing is forgotten early to make room. */
public final class Room {
    private final Decision decision;
    private final State state;

    public Room(Decision decision) {
        this.decision = decision;
        state = decision.state();
    }

    public long capacityBytes() {
        return Math.min(state.root().capacityBytes(), state.root().memoryBytes());
    }

    /** The rows, and room kept for one more key on each live order. */
    public long usedBytes() {
        return state.rowBytes() + (long) state.root().liveOrders() * Keys.BYTES_PER_KEY;
    }

    /** For new business, which must leave the kept room alone. */
    public boolean refusesNew() {
        return refusesAt(usedBytes());
    }

    /** For a step in an existing order, which may use the kept room. */
    public boolean refusesStep() {
        return refusesAt(state.rowBytes());
    }

    /** For what only a full disk may stop: paying or finishing an order, which happens once, and operating the store. */
    public boolean refusesWrite() {
        boolean full = decision.vitals().diskFull();
        if (full) {
            decision.refuse(Result.DISK_FULL);
        }
        return full;
    }

    private boolean refusesAt(long bytes) {
        if (bytes >= capacityBytes()) {
            decision.refuse(Result.CAPACITY);
            return true;
        }
        return refusesWrite();
    }
}
