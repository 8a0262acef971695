package io.holdfast.engine.rules.overdraft;

import io.holdfast.engine.rules.books.StandingWatermark;
import io.holdfast.engine.rules.decision.Decision;
import io.holdfast.engine.rules.decision.Rule;
import io.holdfast.engine.rules.decision.Timers;
import io.holdfast.engine.rules.stock.Availability;
import io.holdfast.engine.state.Setting;
import io.holdfast.engine.state.Skus;
import io.holdfast.protocol.codec.Text;
import io.holdfast.protocol.message.AlertKind;
import io.holdfast.protocol.message.Mode;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.message.Risk;
import io.holdfast.protocol.wire.AcknowledgeAlertView;

/** A SKU's alerts about its overdraft and stock. Each fires once for a crossing, and is armed again well below its line. */
public final class Signals extends Rule {
    private static final int REMINDER = 1;
    private static final int WARNING = 2;
    private static final int FULL = 3;

    private final Skus skus;
    private final Availability availability;
    private final StandingWatermark standing;

    public Signals(Decision decision) {
        super(decision);
        skus = state.skus();
        availability = new Availability(state);
        standing = new StandingWatermark(decision);
    }

    public void acknowledge(AcknowledgeAlertView command) {
        if (retries.answers(command)) {
            return;
        }
        int row = state.alerts().find(command.alert());
        if (row == NONE) {
            decision.refuse(Result.UNKNOWN_ALERT);
        } else if (state.alerts().acknowledged(row)) {
            reply.done().write(Result.OK, true);
        } else if (!room.refusesOperator()) {
            emit.alertAcknowledged().write(command.alert());
            reply.done().write(Result.OK, false);
        }
    }

    public void checkEscalation(int sku) {
        if (skus.escalateAt(sku) != 0 && skus.escalateAt(sku) <= decision.nowMs()) {
            if (state.supplies().promisedUnits(sku) == 0) {
                alert(AlertKind.RESTOCK_ESCALATED, sku, skus.watermark(sku));
            }
            emit.signalsChanged().write(sku, skus.zone(sku), 0, skus.quotaShort(sku));
        }
    }

    /** Only once the SKU's stock has gone to those it is owed to. */
    void check(int sku) {
        long watermark = skus.watermark(sku);
        int was = skus.zone(sku);
        long margin = Math.max(skus.limit(sku) * state.settings().get(Setting.REARM_PERCENT) / 100, 1);
        int zone = watermark == 0 || skus.mode(sku) != Mode.SOFT
                ? 0
                : Math.max(zoneAt(sku, watermark), Math.min(was, zoneAt(sku, watermark + margin)));
        for (int crossed = was + 1; crossed <= zone; crossed++) {
            signal(sku, crossed);
        }
        long spare = availability.spareOf(sku);
        long shortfall = skus.setAside(sku) - spare;
        if (shortfall > 0 && !skus.quotaShort(sku)) {
            alert(AlertKind.QUOTA_UNBACKED, sku, shortfall);
        }
        if (zone != was || (shortfall > 0) != skus.quotaShort(sku)) {
            long escalateAt = zone < WARNING
                    ? 0
                    : was >= WARNING
                            ? skus.escalateAt(sku)
                            : decision.nowMs() + state.settings().millis(Setting.ESCALATION_SECONDS);
            decision.timers().cancel(Timers.Kind.ESCALATION, sku, skus.escalateAt(sku));
            decision.timers().set(Timers.Kind.ESCALATION, sku, escalateAt);
            emit.signalsChanged().write(sku, zone, escalateAt, shortfall > 0);
        }
        if (availability.isNewlyLow(sku, spare)) {
            alert(AlertKind.LOW_STOCK, sku, spare);
        }
        standing.check(sku);
    }

    private int zoneAt(int sku, long watermark) {
        if (watermark >= skus.limit(sku)) {
            return FULL;
        }
        Risk risk = availability.riskAt(sku, watermark);
        return risk == Risk.HIGH ? WARNING : risk == Risk.MEDIUM ? REMINDER : 0;
    }

    private void signal(int sku, int zone) {
        alert(
                zone == REMINDER
                        ? AlertKind.PURCHASE_REMINDER
                        : zone == WARNING ? AlertKind.PAUSE_ADVERTISING : AlertKind.SWITCH_TO_WAITLIST,
                sku,
                skus.watermark(sku));
        if (zone == WARNING) {
            alert(AlertKind.RESTOCK_REQUEST, sku, skus.watermark(sku));
        }
    }

    private void alert(AlertKind kind, int sku, long units) {
        declare.alert(kind, sku, units, Text.ABSENT);
    }
}
