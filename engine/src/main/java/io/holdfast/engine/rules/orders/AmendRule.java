package io.holdfast.engine.rules.orders;

import io.holdfast.engine.event.OrderAmendedWriter;
import io.holdfast.engine.rules.decision.Decision;
import io.holdfast.engine.rules.decision.Tally;
import io.holdfast.engine.state.OrderMark;
import io.holdfast.protocol.codec.Absent;
import io.holdfast.protocol.codec.Entries;
import io.holdfast.protocol.message.OrderState;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.wire.AmendView;
import io.holdfast.protocol.wire.OrderLineView;

/** Replaces an unpaid order's lines in one step. Kept units keep their place, and only added ones are checked. */
public final class AmendRule extends OrderRule {
    private final Demand demand;
    private final Selection dropped;

    // The old pieces' units that are still to be placed, and for each stock a list of those pieces by position + 1.
    private final int[] kept = new int[MAX_PIECES];
    private final int[] nextOfStock = new int[MAX_PIECES];
    private final Tally firstOfStock = new Tally();

    public AmendRule(Decision decision, RefusedDemand refused) {
        super(decision);
        demand = new Demand(decision, refused);
        dropped = new Selection(decision);
    }

    public void decide(AmendView command) {
        if (retries.answers(command)) {
            return;
        }
        int order = existing(command.order());
        Entries<OrderLineView> lines = command.lines();
        if (order == NONE || !demand.resolve(lines) || refusesState(order)) {
            return;
        }
        dropped.begin(order);
        for (int i = 0; i < dropped.size(); i++) {
            demand.credit(pieces.stock(dropped.piece(i)), pieces.open(dropped.piece(i)));
        }
        demand.fill(lines);
        if (demand.refusesShortage(lines, false)) {
            return;
        }
        if (dropped.size() + lines.size() > MAX_PIECES) {
            decision.refuse(Result.CAPACITY, "This order has been amended too often. Cancel it and place a new one.");
        } else if (!room.refusesNew()) {
            chooseKeptUnits(lines);
            replaceLines(command);
            replyReservation(order, false);
        }
    }

    private boolean refusesState(int order) {
        if (orders.state(order) != OrderState.HELD) {
            refuseFor(order);
            return true;
        }
        // A held order has a case only if some of it has shipped.
        if (orders.has(order, OrderMark.CASE_OPEN)) {
            decision.refuse(Result.SHIPPED, "Some of the order has shipped. Cancel the units that are not wanted.");
            return true;
        }
        return false;
    }

    private void chooseKeptUnits(Entries<OrderLineView> lines) {
        dropped.wantAll();
        for (int i = 0; i < lines.size(); i++) {
            dropped.want(demand.stock(i), -lines.get(i).quantity());
        }
        dropped.takeUnbackedFirst();
        firstOfStock.clear();
        for (int i = dropped.size() - 1; i >= 0; i--) {
            kept[i] = pieces.open(dropped.piece(i)) - dropped.taken(i);
            if (kept[i] > 0) {
                int stock = pieces.stock(dropped.piece(i));
                nextOfStock[i] = (int) firstOfStock.get(stock);
                firstOfStock.set(stock, i + 1L);
            }
        }
    }

    private void replaceLines(AmendView command) {
        OrderAmendedWriter event = emit.orderAmended();
        event.begin();
        for (int i = 0; i < command.lines().size(); i++) {
            OrderLineView line = command.lines().get(i);
            int stock = demand.stock(i);
            int left = line.quantity();
            while (left > 0) {
                int old = (int) firstOfStock.get(stock) - 1;
                int units = old < 0 ? left : Math.min(left, kept[old]);
                event.add(
                        demand.sku(i),
                        stocks.location(stock),
                        i,
                        units,
                        line.price(),
                        line.margin(),
                        old < 0 ? Absent.INT : old);
                left -= units;
                if (old >= 0) {
                    kept[old] -= units;
                    firstOfStock.set(stock, kept[old] > 0 ? old + 1 : nextOfStock[old]);
                }
            }
        }
        event.end(command.order(), command.region());
    }
}
