package io.holdfast.engine.rules.reads;

import io.holdfast.engine.event.EventLog;
import io.holdfast.engine.rules.decision.Decision;
import io.holdfast.engine.rules.decision.Rule;
import io.holdfast.engine.rules.decision.Timers;
import io.holdfast.engine.rules.decision.Vitals;
import io.holdfast.protocol.codec.Absent;
import io.holdfast.protocol.message.Result;
import java.util.function.LongSupplier;

/** The store's position, size and health. */
public final class StatusRead extends Rule {
    private final EventLog log;
    private final LongSupplier nextDueMs;

    public StatusRead(Decision decision, EventLog log, LongSupplier nextDueMs) {
        super(decision);
        this.log = log;
        this.nextDueMs = nextDueMs;
    }

    public void snapshot() {
        if (!room.refusesWrite()) {
            decision.vitals().wantSnapshot();
            get();
        }
    }

    public void get() {
        Vitals vitals = decision.vitals();
        long due = vitals.diskFull()
                ? Timers.NEVER
                : Math.min(nextDueMs.getAsLong(), vitals.checks().nextDueMs(decision.nowMs()));
        reply.status()
                .write(
                        Result.OK,
                        false,
                        log.sequence(),
                        decision.nowMs(),
                        due == Timers.NEVER ? Absent.LONG : due,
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
                        vitals.snapshotWanted() || vitals.snapshotRunning(),
                        state.watchlists().haltedSkus().size(),
                        state.stocks().withVariance().size(),
                        state.alerts().open(),
                        state.cases().size(),
                        state.root().waitingOrders(),
                        state.root().watermark());
    }
}
