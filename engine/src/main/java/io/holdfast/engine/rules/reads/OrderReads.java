package io.holdfast.engine.rules.reads;

import io.holdfast.engine.rules.decision.Decision;
import io.holdfast.engine.rules.decision.Scan;
import io.holdfast.engine.rules.orders.OrderRule;
import io.holdfast.engine.rules.orders.Recall;
import io.holdfast.engine.state.Claims;
import io.holdfast.engine.state.OrderMark;
import io.holdfast.protocol.message.OrderState;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.message.Risk;
import io.holdfast.protocol.wire.GetOrderView;
import io.holdfast.protocol.wire.ListOrdersView;
import io.holdfast.protocol.wire.ListPendingView;
import io.holdfast.protocol.wire.OrderPageWriter;
import io.holdfast.protocol.wire.PendingPageWriter;

/** Orders. */
public final class OrderReads extends OrderRule {
    private final Scan scan = new Scan();
    private final Recall recall;
    private final OldOrderRead oldOrders;

    public OrderReads(Decision decision) {
        super(decision);
        recall = new Recall(decision);
        oldOrders = new OldOrderRead(decision);
    }

    public void get(GetOrderView command) {
        int order = recall.find(command.order());
        if (order == Recall.OLD) {
            oldOrders.show(recall.old(), command.order());
        } else if (order != NONE) {
            show(order, command);
        }
    }

    private void show(int order, GetOrderView command) {
        long open = 0;
        long shipped = 0;
        standing.load(order);
        long unbacked = standing.unbacked();
        boolean halted = false;
        boolean caseOpen = state.cases().find(command.order(), NONE) != NONE;
        for (int piece = orders.firstPiece(order); piece != NONE; piece = pieces.next(piece)) {
            open += pieces.open(piece);
            caseOpen |= state.cases().find(command.order(), pieces.sku(piece)) != NONE;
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
                        standing.risk(),
                        orders.deadline(order),
                        orders.has(order, OrderMark.DEPOSIT),
                        confirmed && unbacked == 0 && !halted,
                        caseOpen,
                        held ? open : 0,
                        confirmed ? open : 0,
                        shipped,
                        unbacked,
                        standing.place(),
                        standing.outlook(),
                        standing.expectedAt(),
                        standing.restockPercent(),
                        standing.isPending(order));
        addLines(order, held, confirmed);
        reply.order().end(command.order());
    }

    public void list(ListOrdersView command) {
        scan.table(orders, command.cursorOr(0), command.limit(), order -> orders.isUsed(order) && isIn(order, command));
        OrderPageWriter page = reply.orderPage();
        page.begin(Result.OK, false, scan.cursor());
        scan.forEach(order -> page.add(orders.name(order), orders.state(order), orders.deadline(order)));
        page.end();
    }

    public void listPending(ListPendingView command) {
        Claims claims = state.claims();
        PendingPageWriter page = reply.pendingPage();
        page.begin(
                Result.OK,
                false,
                scan.table(claims, command.cursorOr(0), command.limit(), claim -> standsForPending(claims.piece(claim)))
                        .cursor());
        scan.forEach(claim -> {
            int order = pieces.order(claims.piece(claim));
            standing.load(order);
            page.add(orders.name(order), orders.state(order), standing.unbacked());
        });
        page.end();
    }

    private boolean isIn(int order, ListOrdersView command) {
        expireIfOverdue(order);
        return !command.hasState() || command.state() == orders.state(order).code();
    }

    /** An order is listed once, for its first piece of high risk. */
    private boolean standsForPending(int piece) {
        int order = pieces.order(piece);
        if (piece == NONE
                || state.claims().riskOf(piece) != Risk.HIGH
                || orders.has(order, OrderMark.APPROVED)
                || expireIfOverdue(order)) {
            return false;
        }
        int first = orders.firstPiece(order);
        while (state.claims().riskOf(first) != Risk.HIGH) {
            first = pieces.next(first);
            scan.charge(1);
        }
        return first == piece;
    }

    private void addLines(int order, boolean held, boolean confirmed) {
        int open = 0;
        int shipped = 0;
        int unbacked = 0;
        for (int piece = orders.firstPiece(order); piece != NONE; piece = pieces.next(piece)) {
            open += pieces.open(piece);
            shipped += pieces.shipped(piece);
            unbacked += held || confirmed ? state.claims().unbacked(piece) : 0;
            if (!continues(piece)) {
                reply.order()
                        .add(
                                skuName(piece),
                                locationName(piece),
                                held ? open : 0,
                                confirmed ? open : 0,
                                shipped,
                                unbacked,
                                pieces.price(piece),
                                state.campaigns().name(state.accounts().campaign(pieces.account(piece))));
                open = shipped = unbacked = 0;
            }
        }
    }
}
