package io.holdfast.engine.rules.stock;

import io.holdfast.engine.rules.decision.Decision;
import io.holdfast.engine.rules.decision.HaltWatcher.Change;
import io.holdfast.engine.rules.decision.Rule;
import io.holdfast.engine.state.Losses;
import io.holdfast.engine.state.Setting;
import io.holdfast.engine.state.Settings;
import io.holdfast.engine.state.Skus;
import io.holdfast.engine.state.Stocks;
import io.holdfast.protocol.codec.Text;
import io.holdfast.protocol.message.AlertKind;
import io.holdfast.protocol.message.Mode;

/** How much watermark a SKU bears after a loss. It is halted as soon as it has more, and freed as soon as it has not. */
public final class Tolerance extends Rule {
    private final Skus skus;
    private final Stocks stocks;
    private final Losses losses;
    private final Availability availability;

    public Tolerance(Decision decision) {
        super(decision);
        skus = state.skus();
        stocks = state.stocks();
        losses = state.losses();
        availability = new Availability(state);
    }

    /** The largest of its limit, its watermark before the first loss, and the stock that is on its way in time. */
    public long tolerated(int sku) {
        long coming = state.supplies().promisedUnits(sku);
        for (int stock = skus.firstStock(sku); stock != NONE; stock = stocks.nextStock(stock)) {
            coming += stocks.inTransit(stock);
        }
        return Math.max(withoutSupply(sku), coming);
    }

    /** The watermark that a SKU's own policy allows. */
    public long limit(int sku) {
        return switch (skus.mode(sku)) {
            case HARD -> 0;
            case SOFT -> skus.limit(sku);
            case UNLIMITED -> Settings.MAX_UNITS;
        };
    }

    /** Units that back orders are gone. Each loss has its own wait, since each may yet be explained. */
    public void noteLoss(int sku, long watermarkBefore, boolean byReport) {
        int loss = skus.loss(sku);
        if (loss == NONE || (byReport && !losses.reported(loss))) {
            emit.lossNoted().write(sku, loss == NONE ? watermarkBefore : losses.baseline(loss), byReport);
        }
        waitAgain(sku);
        decision.freshLosses().addInt(sku);
    }

    /** No more can be had, so nothing is tolerated beyond what is on its way. */
    public void noteNoRestock(int sku) {
        if (skus.watermark(sku) > 0) {
            emit.lossNoted().write(sku, 0, losses.reported(skus.loss(sku)));
            waitAgain(sku);
        }
    }

    /** Follows a change of policy. What the old limit tolerated stays so, because a lower limit harms no order. */
    public void keepTolerating(int sku, long oldLimit) {
        long units = Math.min(skus.watermark(sku), oldLimit);
        if (skus.loss(sku) != NONE && units > withoutSupply(sku)) {
            emit.lossNoted().write(sku, units, losses.reported(skus.loss(sku)));
        }
    }

    /** An operator has forced an overdraft, which is no part of the loss. */
    public void tolerateMore(int sku, int units) {
        if (skus.loss(sku) != NONE && skus.mode(sku) != Mode.UNLIMITED) {
            emit.lossNoted().write(sku, withoutSupply(sku) + units, losses.reported(skus.loss(sku)));
        }
    }

    /** For a loss too large to share out within its command: halts now if no sharing could make it tolerable. */
    public void checkEarly(int sku) {
        long least = skus.watermark(sku);
        for (int stock = skus.firstStock(sku); stock != NONE; stock = stocks.nextStock(stock)) {
            least += availability.missing(stock) - stocks.usable(stock);
        }
        if (skus.loss(sku) != NONE && !losses.isStopped(skus.loss(sku)) && least > tolerated(sku)) {
            stop(sku, least);
        }
    }

    /** Only once the SKU's stock has gone to those it is owed to. */
    public void check(int sku) {
        int loss = skus.loss(sku);
        if (loss == NONE) {
            return;
        }
        boolean over = skus.watermark(sku) > tolerated(sku);
        if (over && !losses.isStopped(loss)) {
            stop(sku, skus.watermark(sku));
        } else if (!over && losses.isStopped(loss)) {
            emit.stopLifted().write(sku);
            decision.vitals().halts().changed(Change.STOP_LIFTED, sku);
        }
        if (over || state.cases().first(sku) != NONE) {
            decision.toRescue().addInt(sku);
        } else {
            checkEnded(sku);
        }
    }

    /** For a SKU that is not halted: forgets its loss, if nothing is left of it. */
    public void checkEnded(int sku) {
        if (skus.loss(sku) != NONE
                && state.cases().first(sku) == NONE
                && skus.lost(sku) == 0
                && skus.watermark(sku) <= withoutSupply(sku)
                && availability.missingOf(sku) == 0) {
            emit.lossEnded().write(sku);
        }
    }

    private long withoutSupply(int sku) {
        return Math.max(limit(sku), losses.baseline(skus.loss(sku)));
    }

    private void stop(int sku, long watermark) {
        long resumesAt = decision.nowMs() + state.settings().millis(Setting.SHIPPING_PAUSE_SECONDS);
        emit.sellingStopped().write(sku, watermark, tolerated(sku), resumesAt);
        declare.alert(AlertKind.STOP_LOSS, sku, watermark, Text.ABSENT);
        decision.vitals().halts().changed(Change.STOPPED_BY_LOSS, sku);
        waitAgain(sku);
    }

    private void waitAgain(int sku) {
        if (losses.isStopped(skus.loss(sku))) {
            long releaseAt = decision.nowMs() + state.settings().millis(Setting.RELEASE_SECONDS);
            emit.waitsChanged().write(sku, releaseAt, losses.casesWaitFrom(skus.loss(sku)), true);
        }
    }
}
