package io.holdfast.replay.whatif;

import io.holdfast.engine.event.DemandRefusedView;
import io.holdfast.engine.event.EventView;
import io.holdfast.replay.playback.Listing;
import io.holdfast.replay.playback.Playback;
import io.holdfast.replay.playback.Source;
import io.holdfast.replay.whatif.Question.Trial;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Runs a sale once as it was and once for each trial, all in the same way, so that the differences are the trials' own. */
public final class WhatIf {
    private static final String AS_IT_WAS = "as it was";
    private static final List<String> COLUMNS = List.of(
            "limit",
            "holdSeconds",
            "paidUnits",
            "shortUnits",
            "latePayments",
            "extraUnits",
            "extraSales",
            "extraRefunds",
            "extraCoupons",
            "netSales",
            "netMargin");

    private final Source source;
    private final Question question;
    private final Survey survey;

    private WhatIf(Source source, Question question) throws IOException {
        this.source = source;
        this.question = question;
        survey = Survey.of(source, question);
    }

    public static Listing answer(Source source, Question question) throws IOException {
        return new WhatIf(source, question).answer();
    }

    private Listing answer() throws IOException {
        Listing listing = question.period()
                .noteIn(new Listing("trials", COLUMNS))
                .note("skus", (long) survey.skus().size())
                .note("recordedOrders", survey.orders())
                .note("refusedUnits", survey.refusedUnits())
                .note("assumptions", assumptions());
        Takings base = run(Trial.AS_IT_WAS);
        add(listing, Trial.AS_IT_WAS, base, base);
        for (Trial trial : question.trials()) {
            add(listing, trial, run(trial), base);
        }
        return listing;
    }

    private Takings run(Trial trial) throws IOException {
        try (Playback recorded = new Playback(source);
                Playback start = new Playback(source)) {
            question.period().playToStart(recorded);
            question.period().playToStart(start);
            Takings takings = new Takings(survey);
            Stage stage = new Stage(start, recorded.names(), takings::observe);
            long lastOrderMs = question.period().lastMs();
            OperatorScript operators = new OperatorScript(stage, trial, survey);
            StockScript goods = new StockScript(stage);
            OrderScript orders = new OrderScript(stage, trial, survey, lastOrderMs);
            RefusedBuyers refused = new RefusedBuyers(stage, survey, trial, question.newBuyerPercent());
            recorded.playTo(question.horizonMs(), view -> {
                EventView event = (EventView) view;
                long nowMs = recorded.state().nowMs();
                if (nowMs > stage.rules.nowMs()) {
                    operators.flush();
                }
                refused.passTo(nowMs);
                operators.repeat(event, recorded.actor().isEmpty());
                goods.repeat(event);
                orders.repeat(event, recorded.actor().isEmpty());
                if (event instanceof DemandRefusedView demand && nowMs <= lastOrderMs) {
                    refused.arrive(demand);
                }
            });
            operators.flush();
            refused.finish();
            stage.rules.passTo(stage.rules.nowMs());
            takings.close(stage, question.restockPercent());
            return takings;
        }
    }

    private static void add(Listing listing, Trial trial, Takings takings, Takings base) {
        long sales = Math.round(takings.sales - base.sales);
        long refunds = Math.round(takings.refunds - base.refunds);
        long coupons = Math.round(takings.coupons - base.coupons);
        double margin = takings.margin - base.margin;
        listing.add(
                trial.limit().<Object>map(limit -> limit).orElse(AS_IT_WAS),
                trial.holdSeconds().<Object>map(Long::valueOf).orElse(AS_IT_WAS),
                takings.paidUnits,
                Math.round(takings.shortUnits),
                takings.latePayments,
                takings.paidUnits - base.paidUnits,
                sales,
                refunds,
                coupons,
                sales - refunds - coupons,
                Double.isNaN(margin) ? "" : Math.round(margin) - coupons);
    }

    private List<String> assumptions() {
        long paying = survey.fates().stream()
                .filter(fate -> fate.paysAfter != Survey.Fate.NEVER)
                .count();
        List<String> lines = new ArrayList<>(List.of(
                "Recorded buyers order, pay and cancel when they did, whatever their hold time. Goods move as they did.",
                "The ledger has refused demand only as units short. " + question.newBuyerPercent()
                        + "% of it is taken for new buyers and not retries, in orders of the usual size (--new-buyer-percent).",
                survey.fates().isEmpty()
                        ? "No recorded order has been paid or has ended, so those buyers all pay at once."
                        : "Those buyers behave like " + survey.fates().size() + " recorded ones, of whom " + paying
                                + " paid.",
                "Goods that came by "
                        + (question.period().to().isPresent()
                                ? question.waitDays() + " days after the period"
                                : "the journal's end")
                        + " go to the buyers who are owed them, and no buyer gives up before that.",
                "A paid unit that is still missing then comes with its supplier's on-time chance if promised, and with at least "
                        + question.restockPercent()
                        + "% (--restock-percent). If not, it costs its refund and a coupon of its value, up to the store's cap.",
                "Money is in minor units, at each SKU's mean recorded price and margin. Lost goodwill, and sales that an overdraft"
                        + " only brings forward from after the period, are not priced."));
        if (survey.unpricedSkus() > 0) {
            lines.add(survey.unpricedSkus() + " of the SKUs had no price, and count at " + question.price()
                    + " (--price).");
        }
        return lines;
    }
}
