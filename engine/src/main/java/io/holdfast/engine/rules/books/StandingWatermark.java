package io.holdfast.engine.rules.books;

import io.holdfast.engine.rules.decision.Decision;
import io.holdfast.engine.rules.decision.Rule;
import io.holdfast.engine.rules.decision.Timers;
import io.holdfast.engine.state.Setting;
import io.holdfast.engine.state.Skus;
import io.holdfast.protocol.codec.Text;
import io.holdfast.protocol.message.AlertKind;

/** Alerts, once, when a SKU has long owed more than a few units and no supply has been promised. */
public final class StandingWatermark extends Rule {
    private static final long ALERTED = Timers.NEVER;

    private final Skus skus;

    public StandingWatermark(Decision decision) {
        super(decision);
        skus = state.skus();
    }

    /** Follows any change in the watermark or the promises. */
    public void check(int sku) {
        boolean stands = stands(sku);
        if (stands != (skus.standingAlertAt(sku) != 0)) {
            long alertAt = stands ? decision.nowMs() + state.settings().millis(Setting.STANDING_SECONDS) : 0;
            decision.timers().cancel(Timers.Kind.STANDING_WATERMARK, sku, skus.standingAlertAt(sku));
            decision.timers().set(Timers.Kind.STANDING_WATERMARK, sku, alertAt);
            emit.standingChanged().write(sku, alertAt);
        }
    }

    /** For a timer. */
    public void checkDue(int sku) {
        check(sku);
        if (skus.standingAlertAt(sku) != 0 && skus.standingAlertAt(sku) <= decision.nowMs()) {
            declare.alert(AlertKind.WATERMARK_STANDING, sku, skus.watermark(sku), Text.ABSENT);
            emit.standingChanged().write(sku, ALERTED);
        }
    }

    private boolean stands(int sku) {
        return skus.watermark(sku) > state.settings().get(Setting.STANDING_UNITS)
                && state.supplies().promisedUnits(sku) == 0;
    }
}
