package io.holdfast.engine.rules.overdraft;

import io.holdfast.engine.rules.decision.Decision;
import io.holdfast.engine.rules.decision.Rule;
import io.holdfast.engine.rules.routing.Need;
import io.holdfast.engine.rules.routing.Relocation;
import io.holdfast.engine.rules.routing.Router;
import io.holdfast.engine.rules.stock.Availability;
import io.holdfast.engine.state.Claims;
import io.holdfast.engine.state.Locations;
import io.holdfast.engine.state.OrderMark;
import io.holdfast.engine.state.Orders;
import io.holdfast.engine.state.Pieces;
import io.holdfast.engine.state.Shelves;
import io.holdfast.engine.state.Skus;
import io.holdfast.engine.state.Stocks;
import io.holdfast.protocol.codec.Absent;
import java.util.Arrays;

/** Keeps backing true to the shelf: takes it from orders when units are gone, and gives free units to the oldest without. */
final class Backing extends Rule {
    private final Skus skus;
    private final Stocks stocks;
    private final Orders orders;
    private final Pieces pieces;
    private final Claims claims;
    private final Availability availability;
    private final Shelves shelves;
    private final Router router;
    private final Relocation relocation;
    private final long[] amounts = new long[Locations.MAX + 1];

    Backing(Decision decision) {
        super(decision);
        skus = state.skus();
        stocks = state.stocks();
        orders = state.orders();
        pieces = state.pieces();
        claims = state.claims();
        availability = new Availability(state);
        shelves = new Shelves(state);
        router = new Router(state);
        relocation = new Relocation(decision);
    }

    /** Returns false if the budget ran out first. */
    boolean settle(Pass pass) {
        return strip(pass) && (pass.debtsDone = pass.debtsDone || give(pass));
    }

    /** Unpaid orders lose their backing before paid ones, and the newest first. */
    private boolean strip(Pass pass) {
        int piece = pass.nextToStrip;
        if (piece == NONE
                || pieces.order(piece) != pass.orderToStrip
                || !orders.isLive(pieces.order(piece))
                || pieces.sku(piece) != pass.sku) {
            piece = pieces.newest(pass.sku);
        }
        for (long missing = availability.missingOf(pass.sku); missing > 0; ) {
            if (pass.budget-- <= 0) {
                pass.nextToStrip = piece;
                pass.orderToStrip = pieces.order(piece);
                return false;
            }
            int units = (int) Math.min(claims.backed(piece), availability.missing(pieces.stock(piece)));
            if (units > 0 && orders.isPaidFor(pieces.order(piece)) == pass.stripsPaid) {
                emit.backingLost()
                        .write(
                                orders.name(pieces.order(piece)),
                                position(piece, pass),
                                pass.sku,
                                pieces.location(piece),
                                units);
                missing -= units;
            }
            piece = pieces.older(piece);
            if (piece == NONE) {
                pass.stripsPaid = !pass.stripsPaid;
                piece = pieces.newest(pass.sku);
            }
        }
        pass.nextToStrip = NONE;
        pass.stripsPaid = false;
        return true;
    }

    private boolean give(Pass pass) {
        int claim = pass.resume(state, false);
        for (boolean wanted = claim != NONE && isAnyWanted(pass); claim != NONE && wanted; ) {
            if (pass.budget-- <= 0) {
                pass.next.mark(claims, claim);
                return false;
            }
            int next = claims.next(claim);
            int piece = claims.piece(claim);
            long before = skus.watermark(pass.sku);
            pass.next.mark(claims, next);
            int stock = pieces.stock(piece);
            serve(piece, pass);
            if (pieces.stock(piece) != stock
                    && pass.skipped > 0
                    && pass.skipped < Pass.REWIND_LIMIT
                    && orders.has(pieces.order(piece), OrderMark.NEVER_SPLIT)) {
                // It moved whole, and what it left behind is first for those that were skipped.
                next = claims.oldestDebt(pass.sku);
                pass.next.mark(claims, next);
            }
            pass.allowance -= before - skus.watermark(pass.sku);
            pass.skipped += pieces.claim(piece) == NONE ? 0 : 1;
            // An order that moves whole may take the next claim with it.
            claim = next == NONE ? NONE : pass.resume(state, false);
            wanted = before == skus.watermark(pass.sku) || isAnyWanted(pass);
        }
        pass.next.mark(claims, NONE);
        return true;
    }

    /** Whether any shelf has units that some claim could use. */
    private boolean isAnyWanted(Pass pass) {
        int sku = pass.sku;
        boolean anyLost = skus.lost(sku) > 0;
        if (pass.allowance <= 0 || (!anyLost && availability.unclaimed(sku) == 0)) {
            return false;
        }
        boolean anywhere = skus.watermark(sku) > state.catchments().unitsAt(sku, NONE, false);
        int count = shelves.load(sku);
        pass.budget -= count / 4;
        for (int shelf = 0; shelf < count; shelf++) {
            int stock = shelves.stock(shelf);
            int location = shelves.location(shelf);
            if ((anyLost ? shelves.usable(shelf) : availability.free(stock)) > 0
                    && (stocks.watermark(stock) > 0
                            || (availability.isOpen(stock, location)
                                    && (anywhere || state.catchments().unitsAt(sku, location, false) > 0)))) {
                return true;
            }
        }
        return false;
    }

    /** From its own shelf first, and then from others, unless its line named that one. */
    private void serve(int piece, Pass pass) {
        int order = pieces.order(piece);
        int units =
                (int) Math.min(amountAt(piece, pieces.stock(piece), availability.unclaimed(pass.sku)), pass.allowance);
        if (units > 0) {
            emit.unitsBacked()
                    .write(orders.name(order), position(piece, pass), pass.sku, pieces.location(piece), units);
        }
        if (pieces.claim(piece) == NONE || pieces.pinned(piece) || skus.shelves(pass.sku) == 1) {
            return;
        }
        if (orders.has(order, OrderMark.NEVER_SPLIT)) {
            moveWhole(piece, pass);
            return;
        }
        for (long left = pass.allowance - units; left > 0 && pieces.claim(piece) != NONE; ) {
            Need need = survey(piece, pass);
            for (int shelf = 0, count = shelves.load(pass.sku); shelf < count; shelf++) {
                if (amounts[shelves.location(shelf)] > 0) {
                    amounts[shelves.location(shelf)] =
                            amountAt(piece, shelves.stock(shelf), need.offer().general());
                }
            }
            int to = router.bestOf(need, amounts);
            if (to == NONE || !relocation.canSplit(piece, to)) {
                return;
            }
            int moved = (int) Math.min(amounts[to], left);
            position(piece, pass);
            relocation.move(piece, moved, to);
            left -= moved;
        }
    }

    private void moveWhole(int piece, Pass pass) {
        int order = pieces.order(piece);
        for (int other = orders.firstPiece(order); other != NONE; other = pieces.next(other), pass.budget--) {
            if (pieces.pinned(other) && pieces.open(other) > 0) {
                return;
            }
        }
        int gathered = relocation.gather(order, pieces.location(piece));
        Need need = survey(piece, pass);
        for (int location = Locations.MAIN; location < state.locations().rowLimit(); location++) {
            if (amounts[location] > 0) {
                amounts[location] = relocation.firstShort(location, true) == NONE ? 1 : 0;
                pass.budget -= gathered;
            }
        }
        int to = router.bestOf(need, amounts);
        if (to != NONE && relocation.hasRoom(order)) {
            relocation.moveGathered(to);
            return;
        }
        for (int i = 0; i < relocation.gathered().size(); i++) {
            if (relocation.gathered().rowAt(i) != pass.sku) {
                state.unsettled()
                        .blocked()
                        .awaitStock(pass.sku, relocation.gathered().rowAt(i));
            }
        }
    }

    /** Marks in {@code amounts} the other open locations that serve a piece's order and have units of its SKU. */
    private Need survey(int piece, Pass pass) {
        router.begin(orders.region(pieces.order(piece)), Absent.LONG);
        Arrays.fill(amounts, 0, state.locations().rowLimit(), 0);
        int count = shelves.load(pass.sku);
        pass.budget -= 1 + count / 4;
        for (int shelf = 0; shelf < count; shelf++) {
            int location = shelves.location(shelf);
            if (location != pieces.location(piece)
                    && router.serves(location)
                    && availability.isOpen(shelves.stock(shelf), location)) {
                amounts[location] = shelves.usable(shelf);
            }
        }
        return router.need(pass.sku, false);
    }

    /** Units that lost their backing may take any that are there, and the others only free ones that no campaign has set aside. */
    private int amountAt(int piece, int stock, long unclaimed) {
        int claim = pieces.claim(piece);
        long forLost = Math.min(claims.lost(claim), stocks.usable(stock));
        long free = availability.free(stock);
        long others = Math.min(free - forLost, unclaimed - Math.min(forLost, free));
        return (int) Math.min(claims.units(claim), forLost + Math.max(others, 0));
    }

    /** Finding it walks the order, which is charged to the budget. */
    private int position(int piece, Pass pass) {
        int position = pieces.position(piece);
        pass.budget -= position / 16;
        return position;
    }
}
