package io.holdfast.engine.rules.reads;

import io.holdfast.engine.event.EventLog;
import io.holdfast.engine.rules.decision.Decision;
import io.holdfast.engine.rules.decision.Rule;
import io.holdfast.engine.rules.decision.Vitals;
import io.holdfast.engine.rules.orders.Sweep;
import io.holdfast.protocol.codec.Absent;
import io.holdfast.protocol.message.Result;

/** The store's position, size and health. */
public final class StatusRead extends Rule {
    private final EventLog log;
    private final Sweep sweep;

    public StatusRead(Decision decision, EventLog log, Sweep sweep) {
        super(decision);
        this.log = log;
        this.sweep = sweep;
    }

    public void snapshot() {
        if (!room.refusesWrite()) {
            decision.vitals().wantSnapshot();
            get();
        }
    }

    public void get() {
        Vitals vitals = decision.vitals();
        long due = sweep.nextDueMs();
        reply.status()
                .write(
                        Result.OK,
                        false,
                        log.sequence(),
                        decision.nowMs(),
                        due == Sweep.NEVER ? Absent.LONG : due,
                        state.skus().size(),
                        state.orders().size(),
                        state.root().liveOrders(),
                        state.keys().size(),
                        room.usedBytes(),
                        room.capacityBytes(),
                        state.memoryBytes(),
                        state.root().sellingHalted(),
                        vitals.diskFull(),
                        vitals.snapshotSequence(),
                        vitals.snapshotWanted() || vitals.snapshotRunning());
    }
}
