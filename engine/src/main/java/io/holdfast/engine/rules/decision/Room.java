package io.holdfast.engine.rules.decision;

import io.holdfast.engine.state.Keys;
import io.holdfast.engine.state.Setting;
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
        return Math.min(
                state.settings().get(Setting.CAPACITY_BYTES), state.root().memoryBytes());
    }

    /** The rows, and room kept for one more key on each live order. */
    public long usedBytes() {
        return state.rowBytes()
                + ((long) state.root().liveOrders() + state.root().waitingOrders()) * Keys.BYTES_PER_KEY;
    }

    /** For new business, which leaves the kept room alone, and a sixteenth of the capacity besides. */
    public boolean refusesNew() {
        long capacity = capacityBytes();
        return refusesIf(usedBytes() >= capacity - capacity / 16);
    }

    /** For a step in an existing order, which may use all that room. */
    public boolean refusesStep() {
        return refusesIf(state.rowBytes() >= capacityBytes());
    }

    /** For operating the store, which must work when it is full, but whose keys need some bound too. */
    public boolean refusesOperator() {
        return refusesIf(state.rowBytes() / 2 >= state.root().memoryBytes());
    }

    /** For what only a full disk may stop: paying or finishing an order, which happens once. */
    public boolean refusesWrite() {
        boolean full = decision.vitals().diskFull();
        if (full) {
            decision.refuse(Result.DISK_FULL);
        }
        return full;
    }

    private boolean refusesIf(boolean full) {
        if (full) {
            decision.refuse(Result.CAPACITY);
            return true;
        }
        return refusesWrite();
    }
}
