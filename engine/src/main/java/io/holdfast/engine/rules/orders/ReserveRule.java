package io.holdfast.engine.rules.orders;

import io.holdfast.engine.event.OrderReservedWriter;
import io.holdfast.engine.rules.decision.Decision;
import io.holdfast.engine.state.Orders;
import io.holdfast.protocol.codec.Entries;
import io.holdfast.protocol.codec.Text;
import io.holdfast.protocol.message.OrderState;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.message.Risk;
import io.holdfast.protocol.wire.OrderLineView;
import io.holdfast.protocol.wire.ReservationWriter;
import io.holdfast.protocol.wire.ReserveView;

/** Holds every line or none; with {@code partial}, as much of each as there is. The order id is its key. */
public final class ReserveRule extends OrderRule {
    private final Demand demand;

    public ReserveRule(Decision decision, RefusedDemand refused) {
        super(decision);
        demand = new Demand(decision, refused);
    }

    public void decide(ReserveView command) {
        if (retries.refusesConflict(command)) {
            return;
        }
        int order = current(command.order());
        if (order != NONE) {
            answerRetry(order, command);
            return;
        }
        Entries<OrderLineView> lines = command.lines();
        if (!demand.resolve(lines)) {
            return;
        }
        demand.fill(lines);
        if (demand.refusesShortage(lines, command.partialOr(false)) || room.refusesNew()) {
            return;
        }
        demand.countShortage(lines);
        hold(command);
    }

    /** Answered from the order as it is now, because a caller must never read OK for stock that it no longer has. */
    private void answerRetry(int order, ReserveView command) {
        long fingerprint = orders.fingerprint(order);
        if (fingerprint != Orders.NEVER_RESERVED && fingerprint != retries.fingerprint(command)) {
            decision.refuse(Result.CONFLICT);
        } else if (orders.isLive(order) || orders.state(order) == OrderState.SHIPPED) {
            replyReservation(order, true);
        } else {
            refuseFor(order);
        }
    }

    private void hold(ReserveView command) {
        long deadline =
                decision.secondsFromNow(command.holdSecondsOr(state.root().holdSeconds()));
        Text buyer = command.buyer();
        ReservationWriter answer = reply.reservation();
        answer.begin(Result.OK, false, OrderState.HELD, deadline, Risk.NONE);
        OrderReservedWriter event = emit.orderReserved();
        event.begin(
                deadline,
                retries.fingerprint(command),
                buyer.isEmpty() ? 0 : state.hash(buyer.bytes(), buyer.offset(), buyer.length()),
                command.vipOr(false),
                command.splitOr(true));
        for (int i = 0; i < command.lines().size(); i++) {
            OrderLineView line = command.lines().get(i);
            int location = stocks.location(demand.stock(i));
            int units = demand.granted(i);
            event.add(demand.sku(i), location, i, units, line.price(), line.margin());
            answer.add(i, line.sku(), state.locations().name(location), units);
        }
        event.end(command.order(), command.region());
        answer.end();
    }
}
