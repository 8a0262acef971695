package io.holdfast.engine;

import io.holdfast.engine.rules.Inventory;
import io.holdfast.engine.rules.decision.Vitals;
import io.holdfast.engine.state.State;
import io.holdfast.protocol.codec.FrameSink;
import io.holdfast.protocol.message.Cancel;
import io.holdfast.protocol.message.Confirm;
import io.holdfast.protocol.message.OrderLine;
import io.holdfast.protocol.message.Receive;
import io.holdfast.protocol.message.Reserve;
import io.holdfast.protocol.message.Ship;
import io.holdfast.protocol.pipeline.Exchange;
import io.holdfast.protocol.wire.RecordCodec;

/** A small sale on a state that is thrown away. */
final class WarmUp extends Exchange {
    private static final int ROUNDS = 150;
    private static final int ORDERS_A_ROUND = 200;
    private static final int SKUS = 50;

    private final FrameSink sink = new FrameSink(requests());

    static void run() {
        try (State state = new State()) {
            Inventory inventory = new Inventory(state, 0, new Vitals());
            inventory.start(1, Long.MAX_VALUE);
            WarmUp sale = new WarmUp();
            for (int round = 0; round < ROUNDS; round++) {
                inventory.time(round * 10_000L);
                inventory.sweep();
                sale.fill(round);
                inventory.decide(sale, 0);
                inventory.endRecord().clear();
            }
        }
    }

    private void fill(int round) {
        requests().clear();
        replies().clear();
        for (int i = 0; i < ORDERS_A_ROUND; i++) {
            String order = "warm-up-" + round + "-" + i;
            String sku = "sku-" + i % SKUS;
            if (i < SKUS) {
                RecordCodec.write(Receive.of("for-" + order, sku, 3), sink);
            }
            RecordCodec.write(Reserve.of(order, OrderLine.of(sku, 1)), sink);
            if (i % 4 == 0) {
                RecordCodec.write(Confirm.of(order), sink);
                RecordCodec.write(Ship.of("parcel-" + order, order), sink);
            } else if (i % 4 == 1) {
                RecordCodec.write(Cancel.of(order), sink);
            }
        }
    }

    @Override
    public void complete() {
        // Nobody waits for these replies.
    }
}
