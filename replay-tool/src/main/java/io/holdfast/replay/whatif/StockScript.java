package io.holdfast.replay.whatif;

import io.holdfast.engine.event.EventView;
import io.holdfast.engine.event.ReturnInspectedView;
import io.holdfast.engine.event.StockAdjustedView;
import io.holdfast.engine.event.StockArrivedView;
import io.holdfast.engine.event.StockCountedView;
import io.holdfast.engine.event.StockDispatchedView;
import io.holdfast.engine.event.StockReceivedView;
import io.holdfast.engine.event.StockReportedView;
import io.holdfast.engine.event.SupplyPromisedView;
import io.holdfast.engine.event.VarianceDismissedView;
import io.holdfast.engine.event.VarianceOpenedView;
import io.holdfast.engine.ledger.LedgerNames;
import io.holdfast.protocol.message.Arrive;
import io.holdfast.protocol.message.Dispatch;
import io.holdfast.protocol.message.ExpectSupply;
import io.holdfast.protocol.message.Receive;
import io.holdfast.protocol.message.Report;
import io.holdfast.protocol.message.ResolveCount;
import java.time.Instant;

/** Repeats what the goods did. Each shelf gains and loses as many units as it did, whatever is on it in this trial. */
final class StockScript {
    private final Stage stage;
    private final LedgerNames names;

    StockScript(Stage stage) {
        this.stage = stage;
        names = stage.names;
    }

    void repeat(EventView event) {
        if (event instanceof StockReceivedView receipt && receipt.change() > 0) {
            Receive receive = Receive.of(stage.newName(), names.sku(receipt.sku()), receipt.change())
                    .withLocation(names.location(receipt.location()));
            stage.call(
                    receipt.supply().isEmpty()
                            ? receive
                            : receive.withSupply(receipt.supply().toString()));
        } else if (event instanceof StockAdjustedView fix) {
            stage.adjust(fix.sku(), fix.location(), fix.change());
        } else if (event instanceof ReturnInspectedView check) {
            stage.adjust(check.sku(), check.location(), check.change());
        } else if (event instanceof StockReportedView figure) {
            report(figure);
        } else if (event instanceof StockCountedView count) {
            dismissVariance(count.sku(), count.location());
            stage.adjust(count.sku(), count.location(), count.change());
        } else if (event instanceof VarianceOpenedView) {
            stage.copy(event);
        } else if (event instanceof VarianceDismissedView dismissed) {
            dismissVariance(dismissed.sku(), dismissed.location());
        } else if (event instanceof StockDispatchedView sent) {
            stage.adjust(sent.sku(), sent.from(), (long) sent.quantity() + sent.change());
            stage.call(Dispatch.of(
                    sent.transfer().toString(),
                    names.sku(sent.sku()),
                    names.location(sent.from()),
                    names.location(sent.to()),
                    sent.quantity()));
        } else if (event instanceof StockArrivedView arrival) {
            stage.call(Arrive.of(stage.newName(), arrival.transfer().toString(), arrival.change())
                    .withLost(arrival.lost() + arrival.quantity() - arrival.change()));
        } else if (event instanceof SupplyPromisedView promise) {
            stage.call(ExpectSupply.of(
                            stage.newName(),
                            promise.supply().toString(),
                            names.sku(promise.sku()),
                            promise.supplier().toString(),
                            promise.quantity(),
                            Instant.ofEpochMilli(promise.dueAt()))
                    .withLocation(names.location(promise.location())));
        }
    }

    private void report(StockReportedView event) {
        long before = stage.onHand(event.sku(), event.location());
        long figure = Math.max(before + event.change(), 0);
        stage.call(
                Report.of(names.sku(event.sku()), Stage.asQuantity(figure), Instant.ofEpochMilli(stage.rules.nowMs()))
                        .withLocation(names.location(event.location())));
        // A second report within a millisecond is stale.
        stage.adjust(event.sku(), event.location(), figure - stage.onHand(event.sku(), event.location()));
    }

    private void dismissVariance(int sku, int location) {
        stage.call(ResolveCount.of(stage.newName(), names.sku(sku), false, "recorded")
                .withLocation(names.location(location)));
    }
}
