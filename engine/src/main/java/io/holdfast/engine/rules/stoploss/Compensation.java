package io.holdfast.engine.rules.stoploss;

import io.holdfast.engine.rules.decision.Decision;
import io.holdfast.engine.rules.decision.OrderEvents;
import io.holdfast.engine.rules.decision.Rule;
import io.holdfast.engine.rules.decision.Timers;
import io.holdfast.engine.rules.orders.Refunds;
import io.holdfast.engine.rules.stock.Availability;
import io.holdfast.engine.state.Cases;
import io.holdfast.engine.state.Claims;
import io.holdfast.engine.state.OrderMark;
import io.holdfast.engine.state.Orders;
import io.holdfast.engine.state.PieceList;
import io.holdfast.engine.state.Pieces;
import io.holdfast.engine.state.Setting;
import io.holdfast.protocol.codec.Absent;
import io.holdfast.protocol.message.CaseKind;
import io.holdfast.protocol.message.Language;
import io.holdfast.protocol.message.Situation;

/** One paid order's missing units of one SKU: their case, and their cancellation. */
final class Compensation extends Rule {
    private final Orders orders;
    private final Claims claims;
    private final Cases cases;
    private final Availability availability;
    private final Messages messages;
    private final OrderEvents events;
    private final PieceList list;

    // The units in hand: by the position of each piece, in all, and their price or absent.
    private final int[] taken = new int[Pieces.MAX_AN_ORDER];
    private int order;
    private int sku;
    private long units;
    private long value;

    Compensation(Decision decision) {
        super(decision);
        orders = state.orders();
        claims = state.claims();
        cases = state.cases();
        availability = new Availability(state);
        messages = new Messages(decision);
        events = new OrderEvents(decision);
        list = new PieceList(state);
    }

    /** Takes in hand a live order's unbacked units of a SKU, from its last line back, and returns how many. */
    long select(int paidOrder, int missingSku, long atMost) {
        order = paidOrder;
        sku = missingSku;
        units = 0;
        value = 0;
        list.load(order);
        for (int i = list.size() - 1; i >= 0; i--) {
            int piece = list.get(i);
            taken[i] = state.pieces().sku(piece) == sku ? (int) Math.min(claims.unbacked(piece), atMost - units) : 0;
            units += taken[i];
            value = Refunds.plus(value, state.pieces().price(piece), taken[i]);
        }
        return units;
    }

    int pieceCount() {
        return list.size();
    }

    /** Returns the case. */
    int open() {
        boolean needsPerson = value == Absent.LONG
                || value > state.settings().get(Setting.TICKET_VALUE)
                || orders.has(order, OrderMark.VIP)
                || state.losses().reported(state.skus().loss(sku));
        Situation situation = situation(needsPerson);
        Messages.Facts facts = facts(usualCoupon(value));
        emit.caseOpened()
                .write(
                        orders.name(order),
                        sku,
                        (needsPerson ? CaseKind.TICKET : CaseKind.AUTOMATIC).code(),
                        units,
                        value,
                        situation.code(),
                        messages.fill(situation, Language.ZH, facts),
                        messages.fill(situation, Language.EN, facts));
        return cases.find(orders.name(order), sku);
    }

    void reduce() {
        emit.caseReduced().write(orders.name(order), sku, units, value);
    }

    void cancel() {
        events.cancelUnits(order, taken);
    }

    /** Cancels the units, and orders their refund and a coupon. */
    void carryOut(long coupon) {
        Messages.Facts facts = facts(coupon);
        cancel();
        emit.compensationOrdered()
                .write(
                        orders.name(order),
                        sku,
                        units,
                        refund(),
                        coupon,
                        messages.fill(Situation.COMPENSATED, Language.ZH, facts),
                        messages.fill(Situation.COMPENSATED, Language.EN, facts));
    }

    /** Absent without a price, or where only the shop knows how large the deposit was. */
    long refund() {
        return orders.has(order, OrderMark.PAID) ? value : Absent.LONG;
    }

    long usualCoupon() {
        return usualCoupon(value);
    }

    long usualCoupon(long worth) {
        return Math.min(Math.max(worth, 0), state.settings().get(Setting.COUPON_CAP));
    }

    /** When an automatic case is carried out, or never. */
    long dueMs(int row) {
        int loss = state.skus().loss(cases.sku(row));
        return cases.kind(row) != CaseKind.AUTOMATIC
                ? Timers.NEVER
                : Math.max(cases.openedAt(row), state.losses().casesWaitFrom(loss))
                        + state.settings().millis(Setting.COMPENSATION_SECONDS);
    }

    /** Waiting is offered only where a person can act on the buyer's answer. */
    private Situation situation(boolean needsPerson) {
        int substitute = state.skus().substitute(sku);
        if (substitute != NONE
                && !availability.isSellingHalted(substitute)
                && availability.unclaimed(substitute) >= units) {
            return Situation.SUBSTITUTE;
        }
        boolean restocks = state.skus().waitlist(sku) || state.supplies().promisedUnits(sku) > 0;
        return needsPerson && restocks ? Situation.RESTOCK : Situation.REFUND;
    }

    private Messages.Facts facts(long coupon) {
        return new Messages.Facts(orders.name(order).toString(), sku, units, value, coupon);
    }
}
