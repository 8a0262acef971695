package io.holdfast.engine.rules.decision;

import io.holdfast.engine.event.EventWriters;
import io.holdfast.engine.memory.Table;
import io.holdfast.engine.state.Accounts;
import io.holdfast.engine.state.State;
import io.holdfast.protocol.message.Result;

/** Units asked for in vain, journaled as one count for each SKU or account in a record, not as one event for each refusal. */
public final class RefusedDemand {
    private static final int MAX_COUNTS = 8192;

    // By SKU, or by account negated.
    private final Tally units = new Tally();

    private final RefusedTransfers transfers = new RefusedTransfers();
    private final State state;
    private final EventWriters emit;
    private final Vitals vitals;

    RefusedDemand(State state, EventWriters emit, Vitals vitals) {
        this.state = state;
        this.emit = emit;
        this.vitals = vitals;
    }

    /** Whether the record must end before the next command. */
    public boolean isFull() {
        return size() >= MAX_COUNTS;
    }

    /** The events that {@link #flush} would emit. */
    public int size() {
        return units.size() + transfers.size();
    }

    public void flush() {
        Accounts accounts = state.accounts();
        for (int i = 0; i < units.size(); i++) {
            int row = units.rowAt(i);
            emit.demandRefused()
                    .write(
                            row > 0 ? row : accounts.sku(-row),
                            units.sumAt(i),
                            row > 0 ? Table.NONE : accounts.campaign(-row));
        }
        units.clear();
        transfers.flush(emit);
    }

    /** Counts a transfer of quota to a campaign, unless there is no room for the count. */
    public void addTransfer(int sku, int target, Result cause) {
        if (!vitals.diskFull() && state.rowBytes() < state.root().memoryBytes()) {
            transfers.add(sku, target, cause);
        }
    }

    /** Returns whether it counts for an account, which may be no row. */
    public boolean add(int sku, int account, int count) {
        if (vitals.diskFull()) {
            return false;
        }
        units.add(account == Table.NONE ? sku : -account, count);
        return account != Table.NONE;
    }
}
