package io.holdfast.engine;

import io.holdfast.engine.audit.Balances;
import io.holdfast.engine.rules.Inventory;
import io.holdfast.engine.rules.Startup;
import io.holdfast.engine.rules.decision.Vitals;
import io.holdfast.engine.state.State;
import io.holdfast.protocol.Operations;
import io.holdfast.protocol.Reply;
import io.holdfast.protocol.codec.FrameSink;
import io.holdfast.protocol.message.AlertEntry;
import io.holdfast.protocol.message.AlertKind;
import io.holdfast.protocol.message.Command;
import io.holdfast.protocol.message.ListAlerts;
import io.holdfast.protocol.pipeline.Exchange;
import io.holdfast.protocol.wire.RecordCodec;
import java.time.Duration;
import java.time.Instant;
import java.util.List;

/** The rules and their state alone, with no disk or thread: for tests that make thousands of stores, or step through slices. */
final class BareShop implements Operations, AutoCloseable {
    private final State state = new State();
    private final Inventory inventory = new Inventory(state, 0, new Vitals());

    BareShop() {
        inventory.time(TestShop.START.toEpochMilli());
        inventory.start(new Startup(1, Long.MAX_VALUE, 0));
        pass(Duration.ZERO);
    }

    /** No slice runs before or after it. */
    @Override
    @SuppressWarnings("unchecked") // A command's type names its reply.
    public <R> Reply<R> call(Command<R> command) {
        Exchange exchange = new Exchange() {
            @Override
            public void complete() {
                // Nothing waits.
            }
        };
        RecordCodec.write(command, new FrameSink(exchange.requests()));
        inventory.decide(exchange, 0);
        inventory.endRecord().clear();
        return (Reply<R>) Reply.read(exchange.replies().bytes(), 0);
    }

    Instant now() {
        return Instant.ofEpochMilli(inventory.nowMs());
    }

    /** Does each piece of work at its own time, and returns the slices that it took. */
    int pass(Duration time) {
        long until = inventory.nowMs() + time.toMillis();
        int slices = 0;
        for (; inventory.nextDueMs() <= until; slices++) {
            inventory.time(Math.max(inventory.nowMs(), inventory.nextDueMs()));
            slice();
        }
        inventory.time(until);
        return slices;
    }

    /** As if the process had been stopped for so long. */
    void jump(Duration time) {
        inventory.time(inventory.nowMs() + time.toMillis());
        pass(Duration.ZERO);
    }

    void slice() {
        inventory.sweep();
        inventory.endRecord().clear();
    }

    List<AlertEntry> alerts(AlertKind kind) {
        return listAlerts(ListAlerts.of().withLimit(1000)).value().alerts().stream()
                .filter(alert -> alert.kind() == kind)
                .toList();
    }

    @Override
    public void close() {
        try (state) {
            Balances.check(state, (sku, difference) -> {
                throw new AssertionError(difference);
            });
        }
    }
}
