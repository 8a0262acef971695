package io.holdfast.engine.rules.reads;

import io.holdfast.engine.rules.decision.Decision;
import io.holdfast.engine.rules.orders.OrderRule;
import io.holdfast.engine.state.OrderMark;
import io.holdfast.protocol.codec.Absent;
import io.holdfast.protocol.message.OrderState;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.wire.GetOrderView;
import io.holdfast.protocol.wire.ListOrdersView;
import io.holdfast.protocol.wire.OrderPageWriter;
import org.agrona.collections.IntArrayList;

/** Orders. */
public final class OrderReads extends OrderRule {
    /** Rows that one page may look at, so that a rare state does not stall the engine. */
    private static final int SCAN_BUDGET = 4096;

    private final IntArrayList found = new IntArrayList();

    public OrderReads(Decision decision) {
        super(decision);
    }

    public void get(GetOrderView command) {
        int order = existing(command.order());
        if (order == NONE) {
            return;
        }
        long open = 0;
        long shipped = 0;
        backing.load(order);
        long unbacked = backing.unbacked();
        boolean halted = false;
        for (int piece = orders.firstPiece(order); piece != NONE; piece = pieces.next(piece)) {
            open += pieces.open(piece);
            shipped += pieces.shipped(piece);
            halted |= pieces.open(piece) > 0 && availability.isShippingHalted(pieces.sku(piece));
        }
        boolean held = orders.state(order) == OrderState.HELD;
        boolean confirmed = orders.state(order) == OrderState.CONFIRMED;
        reply.order()
                .begin(
                        Result.OK,
                        false,
                        orders.state(order),
                        backing.risk(),
                        orders.deadline(order),
                        orders.has(order, OrderMark.DEPOSIT),
                        confirmed && unbacked == 0 && !halted,
                        orders.has(order, OrderMark.CASE_OPEN),
                        held ? open : 0,
                        confirmed ? open : 0,
                        shipped,
                        unbacked);
        addLines(order, held, confirmed);
        reply.order().end(command.order());
    }

    public void list(ListOrdersView command) {
        int lastRow = orders.rowLimit() - 1;
        int order = Math.min(command.cursorOr(0), lastRow);
        int scanTo = Math.min(order + SCAN_BUDGET, lastRow);
        found.clear();
        while (order < scanTo && found.size() < command.limitOr(StockReads.DEFAULT_PAGE_SIZE)) {
            if (orders.isUsed(++order)) {
                expireIfOverdue(order);
                if (!command.hasState()
                        || command.state() == orders.state(order).code()) {
                    found.addInt(order);
                }
            }
        }
        OrderPageWriter page = reply.orderPage();
        page.begin(Result.OK, false, order < lastRow ? order : Absent.INT);
        found.forEachOrderedInt(row -> page.add(orders.name(row), orders.state(row), orders.deadline(row)));
        page.end();
    }

    private void addLines(int order, boolean held, boolean confirmed) {
        int open = 0;
        int shipped = 0;
        int unbacked = 0;
        for (int piece = orders.firstPiece(order); piece != NONE; piece = pieces.next(piece)) {
            open += pieces.open(piece);
            shipped += pieces.shipped(piece);
            unbacked += backing.unbacked(piece);
            if (!continues(piece)) {
                reply.order()
                        .add(
                                skuName(piece),
                                locationName(piece),
                                held ? open : 0,
                                confirmed ? open : 0,
                                shipped,
                                unbacked,
                                pieces.price(piece));
                open = shipped = unbacked = 0;
            }
        }
    }
}
