package io.holdfast.engine.rules.stoploss;

import io.holdfast.engine.event.OrderReservedWriter;
import io.holdfast.engine.rules.decision.Decision;
import io.holdfast.engine.rules.decision.OldOrder;
import io.holdfast.engine.rules.decision.Tally;
import io.holdfast.engine.rules.demand.Demand;
import io.holdfast.engine.rules.demand.Take;
import io.holdfast.engine.rules.orders.OrderRule;
import io.holdfast.engine.rules.orders.Recall;
import io.holdfast.engine.rules.orders.Refunds;
import io.holdfast.engine.state.OrderMark;
import io.holdfast.protocol.codec.Absent;
import io.holdfast.protocol.codec.Text;
import io.holdfast.protocol.message.Refund;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.wire.SettleParcelView;
import java.util.stream.IntStream;

/** Units that shipped and never arrived are refunded, or reshipped as a new, paid order that no limit counts. */
public final class ParcelRule extends OrderRule {
    private static final int MAX_UNITS = 1_000_000_000;

    private final Demand demand;
    private final Refunds refunds;
    private final Recall recall;
    private final Tally wanted = new Tally();

    /** What a replacement takes over from its order. */
    private record Buyer(long hash, boolean vip, boolean split, int region) {}

    public ParcelRule(Decision decision, Demand demand) {
        super(decision);
        this.demand = demand;
        refunds = new Refunds(decision);
        recall = new Recall(decision);
    }

    public void decide(SettleParcelView command) {
        int order = retries.answers(command) ? NONE : recall.find(command.order());
        int location =
                order == NONE || !lookups.tally(command.lines(), wanted) ? NONE : lookups.location(command.stoppedAt());
        boolean stopped = !command.stoppedAt().isEmpty();
        boolean reships = !command.replacement().isEmpty();
        if (location == NONE
                || refusesSize()
                || refunds.refusesBeyondShipped(order, wanted, false)
                || (reships ? refusesReplacement(order, command) : room.refusesStep())) {
            return;
        }
        emit.parcelSettled().write(command.order(), command.replacement(), stopped);
        if (reships) {
            reship(order, command);
        }
        long total = 0;
        for (int i = 0; i < wanted.size(); i++) {
            int sku = wanted.rowAt(i);
            int units = (int) wanted.sumAt(i);
            long amount = reships ? 0 : refunds.price(order, sku, units);
            if (stopped) {
                emit.unitsReturned().write(command.order(), sku, location, units, Absent.LONG);
            }
            emit.refundDue().write(command.order(), sku, units, (reships ? Refund.NONE : Refund.FULL).code(), amount);
            total = Refunds.plus(total, amount, 1);
        }
        recall.changed(order, command.order());
        reply.parcel().write(Result.OK, false, reships ? Absent.LONG : total);
    }

    private boolean refusesSize() {
        boolean tooMany = IntStream.range(0, wanted.size()).anyMatch(i -> wanted.sumAt(i) > MAX_UNITS);
        if (tooMany) {
            decision.refuse(Result.INVALID, "a parcel has at most " + MAX_UNITS + " units of a SKU");
        }
        return tooMany;
    }

    private Buyer buyerOf(int order) {
        if (order == Recall.OLD) {
            OldOrder old = recall.old();
            return new Buyer(
                    old.buyer(), old.vip(), old.split(), state.regions().numberOf(old.region()));
        }
        return new Buyer(
                orders.buyer(order), orders.has(order, OrderMark.VIP), orders.maySplit(order), orders.region(order));
    }

    private boolean refusesReplacement(int order, SettleParcelView command) {
        Text id = command.replacement();
        if (orders.find(id) != NONE || id.toString().equals(command.order().toString())) {
            decision.refuse(Result.CONFLICT, "An order already has the replacement's id. Use a new one.");
            return true;
        }
        Buyer buyer = buyerOf(order);
        demand.loadReplacement(buyer.hash(), buyer.region(), buyer.split(), wanted);
        demand.fill(Demand.Footing.REPLACEMENT);
        if (demand.shortfall() != Result.OK) {
            demand.refuse();
        } else if (!demand.place(0)) {
            refusePieces();
        } else {
            return room.refusesNew();
        }
        return true;
    }

    /** At the old prices, so that the new units can be returned and refunded in their turn. */
    private void reship(int order, SettleParcelView command) {
        Buyer buyer = buyerOf(order);
        OrderReservedWriter event = emit.orderReserved();
        event.begin(
                decision.nowMs(), retries.fingerprint(command), buyer.hash(), buyer.vip(), buyer.split(), false, false);
        for (int i = 0; i < demand.takes().size(); i++) {
            Take take = demand.takes().get(i);
            int sku = wanted.rowAt(take.line());
            event.add(
                    sku,
                    take.location(),
                    take.line(),
                    take.units(),
                    refunds.price(order, sku, 1),
                    Absent.LONG,
                    NONE,
                    false);
        }
        event.end(command.replacement(), state.regions().name(buyer.region()));
        demand.emitTerms(command.replacement());
        events.confirm(orders.find(command.replacement()), command.replacement(), false);
    }
}
