package io.holdfast.replay.whatif;

import io.holdfast.engine.event.DemandRefusedView;
import io.holdfast.protocol.message.Cancel;
import io.holdfast.protocol.message.Command;
import io.holdfast.protocol.message.Confirm;
import io.holdfast.protocol.message.OrderLine;
import io.holdfast.protocol.message.Reserve;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.PriorityQueue;

/** Turns refused demand, which is only a count of units, into buyers who behave like the recorded ones. */
final class RefusedBuyers {
    private record Step(long timeMs, long number, Command<?> command) {}

    private final Stage stage;
    private final Survey survey;
    private final Question.Trial trial;
    private final int newBuyerPercent;
    private final PriorityQueue<Step> steps =
            new PriorityQueue<>(Comparator.comparingLong(Step::timeMs).thenComparingLong(Step::number));

    // By SKU, hundredths of a unit that have not yet made a whole one.
    private final Map<Integer, Long> remainders = new HashMap<>();
    private long served;
    private long planned;

    RefusedBuyers(Stage stage, Survey survey, Question.Trial trial, int newBuyerPercent) {
        this.stage = stage;
        this.survey = survey;
        this.trial = trial;
        this.newBuyerPercent = newBuyerPercent;
    }

    /** Once one is refused, so would the rest be. */
    void arrive(DemandRefusedView demand) {
        if (!survey.covers(demand.sku())) {
            return;
        }
        long hundredths = remainders.getOrDefault(demand.sku(), 0L) + demand.units() * newBuyerPercent;
        remainders.put(demand.sku(), hundredths % 100);
        for (long left = hundredths / 100; left > 0; ) {
            int quantity = (int) Math.min(left, survey.usualQuantity(demand.sku()));
            left = reserve(demand, quantity) ? left - quantity : 0;
        }
    }

    /** Moves the clock, while the buyers pay and cancel. */
    void passTo(long timeMs) {
        while (!steps.isEmpty() && steps.element().timeMs() <= timeMs) {
            takeStep();
        }
        stage.rules.passTo(timeMs);
    }

    void finish() {
        while (!steps.isEmpty()) {
            takeStep();
        }
    }

    private void takeStep() {
        Step step = steps.remove();
        stage.rules.passTo(step.timeMs());
        stage.call(step.command());
    }

    private boolean reserve(DemandRefusedView demand, int quantity) {
        OrderLine line = OrderLine.of(stage.names.sku(demand.sku()), quantity);
        long price = Math.round(survey.price(demand.sku()));
        line = price == 0 ? line : line.withPrice(price);
        line = demand.campaign() == 0 ? line : line.withCampaign(stage.names.campaign(demand.campaign()));
        String order = stage.newName();
        Reserve reserve = Reserve.of(order, line).withBuyer(order);
        if (!stage.call(trial.holdSeconds().map(reserve::withHoldSeconds).orElse(reserve))) {
            return false;
        }
        if (survey.fates().isEmpty()) {
            plan(0, Confirm.of(order));
        } else {
            Survey.Fate fate =
                    survey.fates().get((int) (served++ % survey.fates().size()));
            plan(fate.paysAfter, Confirm.of(order));
            plan(fate.cancelsAfter, Cancel.of(order));
        }
        return true;
    }

    private void plan(long afterMs, Command<?> command) {
        if (afterMs != Survey.Fate.NEVER) {
            steps.add(new Step(stage.rules.nowMs() + afterMs, planned++, command));
        }
    }
}
