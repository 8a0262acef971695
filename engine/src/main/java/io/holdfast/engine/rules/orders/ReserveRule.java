package io.holdfast.engine.rules.orders;

import io.holdfast.engine.event.OrderReservedWriter;
import io.holdfast.engine.rules.decision.Decision;
import io.holdfast.engine.rules.demand.Basket;
import io.holdfast.engine.rules.demand.Demand;
import io.holdfast.engine.rules.demand.Take;
import io.holdfast.engine.rules.demand.Takes;
import io.holdfast.engine.rules.demand.Want;
import io.holdfast.engine.rules.overdraft.Waitlist;
import io.holdfast.engine.state.Orders;
import io.holdfast.engine.state.Setting;
import io.holdfast.engine.state.Settings;
import io.holdfast.protocol.codec.Text;
import io.holdfast.protocol.message.OrderState;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.message.Role;
import io.holdfast.protocol.wire.OrderLineView;
import io.holdfast.protocol.wire.ReservationWriter;
import io.holdfast.protocol.wire.ReserveView;

/** Holds every line or none; with {@code partial}, as much of each as there is. The order id is its key. */
public final class ReserveRule extends OrderRule {
    private final Demand demand;
    private final Takes takes;
    private final Waitlist waitlist;

    public ReserveRule(Decision decision, Demand demand) {
        super(decision);
        this.demand = demand;
        takes = demand.takes();
        waitlist = new Waitlist(decision, demand);
    }

    public void decide(ReserveView command) {
        boolean forced = command.forceOr(false);
        if (forced && decision.role() != Role.OPERATOR && decision.role() != Role.ADMIN) {
            decision.refuse(Result.FORBIDDEN, "Only an operator may force an order.");
            return;
        }
        if (retries.refusesConflict(command)) {
            return;
        }
        int order = current(command.order());
        if (order != NONE) {
            answerRetry(order, command);
            return;
        }
        Text named = command.buyer();
        long buyer = named.isEmpty() ? 0 : state.hash(named.bytes(), named.offset(), named.length());
        if (!demand.resolve(command.lines(), buyer, state.regions().numberOf(command.region()), command.splitOr(true))
                || (!forced && demand.refusesMissingBuyer())) {
            return;
        }
        demand.fill(forced ? Demand.Footing.FORCED : Demand.Footing.NEWCOMER);
        boolean fits = demand.shortfall() == Result.OK || (command.partialOr(false) && demand.anyGranted());
        if (!fits && !mayWait()) {
            demand.refuse();
        } else if (fits && !demand.place(0)) {
            refusePieces();
        } else if (!room.refusesNew()) {
            place(command, buyer, !fits);
        }
    }

    /** Answered from the order as it is now, because a caller must never read OK for stock that it no longer has. */
    private void answerRetry(int order, ReserveView command) {
        long fingerprint = orders.fingerprint(order);
        if (fingerprint != Orders.NEVER_RESERVED && fingerprint != retries.fingerprint(command)) {
            decision.refuse(Result.CONFLICT);
        } else if (orders.state(order) == OrderState.CANCELLED || orders.state(order) == OrderState.EXPIRED) {
            refuseFor(order);
        } else {
            replyReservation(order, true);
        }
    }

    /** An order waits only for stock, of one SKU that has a waitlist, outside any campaign. */
    private boolean mayWait() {
        Basket basket = demand.basket();
        int sku = basket.line(0).sku();
        boolean waits = demand.shortfall() == Result.OUT_OF_STOCK
                && state.skus().waitlist(sku)
                && state.skus().waitingUnits(sku) < Settings.MAX_UNITS;
        for (int i = 0; waits && i < basket.size(); i++) {
            waits = basket.line(i).sku() == sku && basket.line(i).campaign() == NONE;
        }
        return waits;
    }

    private void place(ReserveView command, long buyer, boolean waiting) {
        Settings settings = state.settings();
        long deadline = decision.secondsFromNow(
                waiting
                        ? settings.getInt(Setting.WAITLIST_SECONDS)
                        : command.holdSecondsOr(settings.getInt(Setting.HOLD_SECONDS)));
        if (waiting) {
            takes.rest();
        } else if (command.forceOr(false)) {
            demand.lendQuota();
        }
        OrderReservedWriter event = emit.orderReserved();
        event.begin(
                deadline,
                retries.fingerprint(command),
                buyer,
                command.vipOr(false),
                command.splitOr(true),
                waiting,
                command.forceOr(false));
        for (int i = 0; i < takes.size(); i++) {
            Take take = takes.get(i);
            OrderLineView named = command.lines().get(take.line());
            Want line = demand.basket().line(take.line());
            event.add(
                    line.sku(),
                    take.location(),
                    take.line(),
                    take.units(),
                    named.price(),
                    named.margin(),
                    line.campaign(),
                    line.named() != NONE);
        }
        event.end(command.order(), command.region());
        if (waiting) {
            waitlist.awaitPool(demand.basket().line(0).sku());
        } else {
            demand.emitTerms(command.order());
            demand.countShortage();
        }
        answer(command, deadline, waiting);
    }

    /** From what was just decided, which is quicker than reading the order back. */
    private void answer(ReserveView command, long deadline, boolean waiting) {
        if (waiting || demand.isOverdrawn()) {
            standing.load(orders.find(command.order()));
        } else {
            standing.clear();
        }
        ReservationWriter out = beginReservation(waiting ? OrderState.WAITLISTED : OrderState.HELD, deadline, false);
        for (int i = 0; i < takes.size(); i++) {
            Take take = takes.get(i);
            out.add(
                    take.line(),
                    command.lines().get(take.line()).sku(),
                    state.locations().name(take.location()),
                    take.units());
        }
        out.end();
    }
}
