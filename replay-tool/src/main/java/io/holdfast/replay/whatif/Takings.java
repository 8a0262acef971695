package io.holdfast.replay.whatif;

import io.holdfast.engine.event.CompensationOrderedView;
import io.holdfast.engine.event.PaymentRefusedView;
import io.holdfast.engine.ledger.Fact;
import io.holdfast.engine.ledger.Posting;
import io.holdfast.engine.ledger.Postings;
import io.holdfast.engine.ledger.Reason;
import io.holdfast.engine.state.Setting;
import io.holdfast.engine.state.State;
import io.holdfast.protocol.codec.View;
import io.holdfast.protocol.message.GetOrder;
import io.holdfast.protocol.message.OrderState;
import java.util.Map;
import java.util.TreeMap;

/** What one trial sold, and what it is expected to pay for that. Money is in minor units. */
final class Takings {
    long paidUnits;
    long latePayments;
    double shortUnits;
    double sales;
    double refunds;
    double coupons;

    /** On the units that were paid for and supplied. NaN if one of them has none. */
    double margin;

    private final Survey survey;
    private final Postings postings = new Postings(this::post);
    private boolean lastWasPaid;

    Takings(Survey survey) {
        this.survey = survey;
    }

    void observe(View event) {
        postings.read(event);
        if (event instanceof PaymentRefusedView) {
            latePayments++;
        } else if (event instanceof CompensationOrderedView ordered && survey.covers(ordered.sku())) {
            // The event before took its units off the sales, where they belong as much as in the refunds.
            if (lastWasPaid) {
                sell(ordered.sku(), ordered.units());
                fallShort(ordered.sku(), ordered.units(), 1);
            }
            coupons += ordered.coupon();
        }
    }

    /** Adds what the paid units that are still unbacked are expected to cost. */
    void close(Stage stage, int restockPercent) {
        State state = stage.state;
        long cap = state.settings().get(Setting.COUPON_CAP);
        for (int order = 1; order < state.orders().rowLimit(); order++) {
            if (state.orders().isUsed(order) && state.orders().state(order) == OrderState.CONFIRMED) {
                Map<Integer, Long> unbacked = unbackedOf(state, order);
                if (!unbacked.isEmpty()) {
                    Integer promised = stage.rules
                            .call(GetOrder.of(state.orders().name(order).toString()))
                            .value()
                            .restockPercent();
                    double risk = 1 - (promised == null ? restockPercent : Math.max(promised, restockPercent)) / 100.0;
                    unbacked.forEach((sku, units) -> {
                        fallShort(sku, units, risk);
                        coupons += risk * Math.min(units * survey.price(sku), (double) cap);
                    });
                }
            }
        }
    }

    private Map<Integer, Long> unbackedOf(State state, int order) {
        Map<Integer, Long> unbacked = new TreeMap<>();
        for (int piece = state.orders().firstPiece(order);
                piece != 0;
                piece = state.pieces().next(piece)) {
            if (state.claims().unbacked(piece) > 0
                    && survey.covers(state.pieces().sku(piece))) {
                unbacked.merge(state.pieces().sku(piece), (long) state.claims().unbacked(piece), Long::sum);
            }
        }
        return unbacked;
    }

    private void post(Posting posting) {
        long change = posting.change(Fact.COMMITTED);
        Reason reason = posting.reason();
        lastWasPaid = change != 0;
        if (lastWasPaid
                && survey.covers(posting.sku())
                && (reason == Reason.CONFIRMED || reason == Reason.RECLAIMED || reason == Reason.CANCELLED)) {
            sell(posting.sku(), change);
        }
    }

    private void sell(int sku, long units) {
        paidUnits += units;
        sales += units * survey.price(sku);
        margin += units * survey.margin(sku);
    }

    private void fallShort(int sku, long units, double risk) {
        shortUnits += risk * units;
        refunds += risk * units * survey.price(sku);
        margin -= risk * units * survey.margin(sku);
    }
}
