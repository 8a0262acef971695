package io.holdfast.perf;

import io.holdfast.engine.rules.Inventory;
import io.holdfast.engine.rules.Startup;
import io.holdfast.engine.rules.decision.Vitals;
import io.holdfast.engine.state.State;
import io.holdfast.protocol.codec.Absent;
import io.holdfast.protocol.codec.FrameSink;
import io.holdfast.protocol.codec.Frames;
import io.holdfast.protocol.codec.Text;
import io.holdfast.protocol.codec.TextEncoder;
import io.holdfast.protocol.message.Receive;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.message.SetSettings;
import io.holdfast.protocol.pipeline.Exchange;
import io.holdfast.protocol.wire.CancelWriter;
import io.holdfast.protocol.wire.ConfirmWriter;
import io.holdfast.protocol.wire.RecordCodec;
import io.holdfast.protocol.wire.ReserveWriter;
import io.holdfast.protocol.wire.ShipWriter;

/** The rules on a state of their own, fed with batches of commands on one SKU. It makes no garbage itself. */
final class RulesRig extends Exchange implements AutoCloseable {
    private static final Text SKU = Text.of("bench-hot");
    private static final int HOLD_SECONDS = 86_400;

    private final State state = new State();
    private final Inventory inventory = new Inventory(state, 0, new Vitals());
    private final FrameSink sink = new FrameSink(requests());
    private final ReserveWriter reserve = new ReserveWriter(sink);
    private final ConfirmWriter confirm = new ConfirmWriter(sink);
    private final CancelWriter cancel = new CancelWriter(sink);
    private final ShipWriter ship = new ShipWriter(sink);
    private final RandomId id = new RandomId();
    private final TextEncoder encoder = new TextEncoder();

    RulesRig() {
        inventory.start(new Startup(42, Long.MAX_VALUE, 0));
        RecordCodec.write(Receive.of("delivery", SKU.toString(), 1_000_000_000), sink);
        RecordCodec.write(SetSettings.of().withOrderRetentionSeconds(1).withHoldSeconds(HOLD_SECONDS), sink);
        decide();
    }

    void prepare(String op, long firstOrder, int count) {
        requests().clear();
        for (long number = firstOrder; number < firstOrder + count; number++) {
            Text order = encoder.encode("order", id.set(number));
            switch (op) {
                case "reserve" -> {
                    reserve.begin(Absent.INT, Absent.CODE, Absent.CODE, Absent.CODE, Absent.CODE);
                    reserve.add(SKU, 1, Text.ABSENT, Text.ABSENT, Absent.LONG, Absent.LONG);
                    reserve.end(order, Text.ABSENT, Text.ABSENT, Text.ABSENT);
                }
                case "confirm" -> confirm.write(order, Absent.CODE, Text.ABSENT);
                case "cancel" -> {
                    cancel.begin();
                    cancel.end(order, Text.ABSENT);
                }
                default -> {
                    ship.begin(Absent.LONG);
                    ship.end(order, Text.ABSENT, order);
                }
            }
        }
    }

    void run(String op, long firstOrder, int count) {
        prepare(op, firstOrder, count);
        decide();
        checkAllOk();
    }

    long memoryBytes() {
        return state.memoryBytes();
    }

    int decide() {
        replies().clear();
        int end = inventory.decide(this, 0);
        inventory.endRecord().clear();
        return end;
    }

    void checkAllOk() {
        for (int at = 0; at < replies().length(); at = Frames.end(replies().bytes(), at)) {
            if (Frames.result(replies().bytes(), at) != Result.OK
                    || Frames.isDuplicate(replies().bytes(), at)) {
                throw new IllegalStateException(
                        "got " + RecordCodec.readReply(replies().bytes(), at));
            }
        }
    }

    /** Lets a little time pass, so that finished orders are forgotten and their rows used again. */
    void passTime() {
        pass(20);
    }

    void expireAll() {
        pass(HOLD_SECONDS * 1000L);
    }

    int liveOrders() {
        return state.root().liveOrders();
    }

    private void pass(long millis) {
        inventory.time(inventory.nowMs() + millis);
        while (inventory.nextDueMs() <= inventory.nowMs()) {
            inventory.sweep();
            inventory.endRecord().clear();
        }
    }

    @Override
    public void complete() {
        // The rules are called directly, so nothing waits.
    }

    @Override
    public void close() {
        state.close();
    }
}
