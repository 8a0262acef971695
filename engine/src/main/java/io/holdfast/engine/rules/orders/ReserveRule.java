package io.holdfast.engine.rules.orders;

import io.holdfast.engine.event.OrderReservedWriter;
import io.holdfast.engine.rules.decision.Decision;
import io.holdfast.engine.rules.demand.Demand;
import io.holdfast.engine.rules.demand.Want;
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

    public ReserveRule(Decision decision, Demand demand) {
        super(decision);
        this.demand = demand;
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
        if (!demand.resolve(command.lines(), buyer) || (!forced && demand.refusesMissingBuyer())) {
            return;
        }
        demand.fill(forced ? Demand.Footing.FORCED : Demand.Footing.NEWCOMER);
        boolean fits = demand.shortfall() == Result.OK || (command.partialOr(false) && demand.anyGranted());
        if (!fits && !mayWait()) {
            demand.refuse();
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
        int sku = demand.line(0).sku();
        boolean waits = demand.shortfall() == Result.OUT_OF_STOCK
                && state.skus().waitlist(sku)
                && state.skus().waitingUnits(sku) < Settings.MAX_UNITS;
        for (int i = 0; waits && i < demand.size(); i++) {
            waits = demand.line(i).sku() == sku && demand.line(i).campaign() == NONE;
        }
        return waits;
    }

    private void place(ReserveView command, long buyer, boolean waiting) {
        Settings settings = state.settings();
        long deadline = decision.secondsFromNow(
                waiting
                        ? settings.getInt(Setting.WAITLIST_SECONDS)
                        : command.holdSecondsOr(settings.getInt(Setting.HOLD_SECONDS)));
        OrderReservedWriter event = emit.orderReserved();
        event.begin(
                deadline,
                retries.fingerprint(command),
                buyer,
                command.vipOr(false),
                command.splitOr(true),
                waiting,
                command.forceOr(false));
        for (int i = 0; i < demand.size(); i++) {
            OrderLineView named = command.lines().get(i);
            Want line = demand.line(i);
            event.add(
                    line.sku(),
                    line.location(),
                    i,
                    waiting ? line.units() : line.granted(),
                    named.price(),
                    named.margin(),
                    line.campaign(),
                    line.isPinned());
        }
        event.end(command.order(), command.region());
        if (!waiting) {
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
        for (int i = 0; i < demand.size(); i++) {
            Want line = demand.line(i);
            out.add(
                    i,
                    command.lines().get(i).sku(),
                    state.locations().name(line.location()),
                    waiting ? line.units() : line.granted());
        }
        out.end();
    }
}
