package io.holdfast.engine.rules.stoploss;

import io.holdfast.engine.rules.decision.Decision;
import io.holdfast.engine.rules.decision.OrderEvents;
import io.holdfast.engine.rules.decision.Rule;
import io.holdfast.engine.rules.stock.Availability;
import io.holdfast.engine.state.Claims;
import io.holdfast.engine.state.Orders;
import io.holdfast.engine.state.Pieces;
import io.holdfast.engine.state.Skus;
import io.holdfast.engine.state.Stocks;
import java.util.BitSet;

/** Ends a halted SKU's unpaid orders, newest first, skipping those whose units would help nobody. */
final class Release extends Rule {
    private final Skus skus;
    private final Stocks stocks;
    private final Orders orders;
    private final Pieces pieces;
    private final Claims claims;
    private final Availability availability;
    private final OrderEvents events;

    Release(Decision decision) {
        super(decision);
        skus = state.skus();
        stocks = state.stocks();
        orders = state.orders();
        pieces = state.pieces();
        claims = state.claims();
        availability = new Availability(state);
        events = new OrderEvents(decision);
    }

    /** Looks at one piece, and returns false after the last. */
    boolean step(RescuePass rescue) {
        int piece = rescue.nextPiece;
        if (piece == NONE
                || pieces.order(piece) != rescue.nextOrder
                || !orders.isLive(rescue.nextOrder)
                || pieces.sku(piece) != rescue.sku) {
            piece = pieces.newest(rescue.sku);
        }
        int order = pieces.order(piece);
        boolean ends = !orders.isPaidFor(order) && (claims.unbacked(piece) > 0 || wouldBackAnother(piece, rescue));
        int older = pieces.older(piece);
        while (ends && older != NONE && pieces.order(older) == order) {
            older = pieces.older(older);
        }
        rescue.nextPiece = older;
        rescue.nextOrder = pieces.order(older);
        if (ends) {
            events.expire(order, true);
        }
        return older != NONE;
    }

    private boolean wouldBackAnother(int piece, RescuePass rescue) {
        int stock = pieces.stock(piece);
        int location = stocks.location(stock);
        int units = claims.backed(piece);
        long usable = stocks.surplus(stock) + units - stocks.withheld(stock);
        if (units == 0 || usable <= 0) {
            return false;
        }
        boolean open = availability.isOpen(stock, location);
        long freed = open ? usable - stocks.buffer(stock) - availability.free(stock) : 0;
        int account = pieces.account(piece);
        boolean backToCampaign =
                account != NONE && !state.campaigns().ended(state.accounts().campaign(account));
        long setAside = skus.setAside(rescue.sku)
                + (backToCampaign ? Math.max(units - state.accounts().lent(account), 0) : 0);
        boolean forAny = freed > 0 && availability.freeOf(rescue.sku) + freed > setAside;
        BitSet useless = forAny ? rescue.useless : rescue.uselessToLost;
        for (int debt = useless.get(location) ? NONE : claims.oldestDebt(rescue.sku);
                debt != NONE;
                debt = claims.next(debt)) {
            rescue.rows++;
            if ((forAny || claims.lost(debt) > 0)
                    && (pieces.stock(claims.piece(debt)) == stock || (open && mayMove(claims.piece(debt), location)))) {
                return true;
            }
        }
        useless.set(location);
        return false;
    }

    private boolean mayMove(int piece, int location) {
        int order = pieces.order(piece);
        return !pieces.pinned(piece)
                && orders.maySplit(order)
                && state.routes().to(orders.region(order)).serves(location);
    }
}
