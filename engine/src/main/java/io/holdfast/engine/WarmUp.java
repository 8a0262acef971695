package io.holdfast.engine;

import io.holdfast.engine.memory.PageSink;
import io.holdfast.engine.memory.Table;
import io.holdfast.engine.memory.UndoSpace;
import io.holdfast.engine.rules.Inventory;
import io.holdfast.engine.rules.Startup;
import io.holdfast.engine.rules.decision.Vitals;
import io.holdfast.engine.state.State;
import io.holdfast.protocol.codec.FrameSink;
import io.holdfast.protocol.message.Cancel;
import io.holdfast.protocol.message.Confirm;
import io.holdfast.protocol.message.ListSellOuts;
import io.holdfast.protocol.message.ListShelves;
import io.holdfast.protocol.message.ListStock;
import io.holdfast.protocol.message.OrderLine;
import io.holdfast.protocol.message.Receive;
import io.holdfast.protocol.message.Reserve;
import io.holdfast.protocol.message.Ship;
import io.holdfast.protocol.pipeline.Exchange;
import io.holdfast.protocol.wire.RecordCodec;
import java.util.List;
import org.agrona.DirectBuffer;
import org.agrona.concurrent.UnsafeBuffer;

/** A small sale on a state that is thrown away. */
final class WarmUp extends Exchange implements PageSink {
    private static final int ROUNDS = 150;
    private static final int ORDERS_A_ROUND = 200;
    private static final int SKUS = 50;
    private static final int UNDO_BYTES = 1 << 20;
    private static final int ROUNDS_A_SNAPSHOT = 10;

    private final FrameSink sink = new FrameSink(requests());
    private final UnsafeBuffer page = new UnsafeBuffer(new byte[0]);

    static void run() {
        try (State state = new State();
                UndoSpace undo = new UndoSpace(UNDO_BYTES)) {
            Inventory inventory = new Inventory(state, 0, new Vitals());
            inventory.start(new Startup(1, Long.MAX_VALUE, 0));
            WarmUp sale = new WarmUp();
            for (int round = 0; round < ROUNDS; round++) {
                inventory.time(round * 10_000L);
                // Code that has never met a frozen table would be thrown away and compiled anew at the first snapshot.
                if (round % ROUNDS_A_SNAPSHOT == 1) {
                    state.tables().forEach(table -> table.freeze(sale, undo));
                } else {
                    state.tables().forEach(Table::thawPage);
                }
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
        askAsAConsoleDoes();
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

    /** These look at many rows in one step, which would take too long in the interpreter. */
    private void askAsAConsoleDoes() {
        for (String part : List.of("SKU-1", "sku-1", "ku-", "u-s", "teapot")) {
            RecordCodec.write(ListStock.of().withSearch(part).withLimit(SKUS / 2), sink);
        }
        RecordCodec.write(ListShelves.of().withStale(true), sink);
        RecordCodec.write(ListSellOuts.of(), sink);
    }

    @Override
    public UnsafeBuffer copy(Table table, int number, DirectBuffer rows) {
        if (page.capacity() < rows.capacity()) {
            page.wrap(new byte[rows.capacity()]);
        }
        return page;
    }

    @Override
    public void copyIsFinal() {
        // Nothing is written.
    }

    @Override
    public void complete() {
        // Nobody waits for these replies.
    }
}
