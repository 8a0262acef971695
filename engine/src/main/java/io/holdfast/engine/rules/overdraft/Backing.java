package io.holdfast.engine.rules.overdraft;

import io.holdfast.engine.rules.decision.Decision;
import io.holdfast.engine.rules.decision.Rule;
import io.holdfast.engine.rules.stock.Availability;
import io.holdfast.engine.state.Claims;
import io.holdfast.engine.state.Orders;
import io.holdfast.engine.state.Pieces;
import io.holdfast.engine.state.Skus;

/** Keeps backing true to the shelf: takes it from orders when units are gone, and gives free units to the oldest without. */
final class Backing extends Rule {
    private final Skus skus;
    private final Orders orders;
    private final Pieces pieces;
    private final Claims claims;
    private final Availability availability;

    Backing(Decision decision) {
        super(decision);
        skus = state.skus();
        orders = state.orders();
        pieces = state.pieces();
        claims = state.claims();
        availability = new Availability(state);
    }

    /** Returns false if the budget ran out first. */
    boolean settle(Pass pass) {
        return strip(pass) && (pass.debtsDone = pass.debtsDone || give(pass));
    }

    /** Unpaid orders lose their backing before paid ones, and the newest first. */
    private boolean strip(Pass pass) {
        int piece = pass.nextToStrip;
        if (piece == NONE
                || pieces.order(piece) == NONE
                || !orders.isLive(pieces.order(piece))
                || pieces.sku(piece) != pass.sku) {
            piece = pieces.newest(pass.sku);
        }
        while (isAnyMissing(pass.sku)) {
            if (pass.budget-- <= 0) {
                pass.nextToStrip = piece;
                return false;
            }
            int units = (int) Math.min(claims.backed(piece), availability.missing(pieces.stock(piece)));
            if (units > 0 && orders.isPaidFor(pieces.order(piece)) == pass.stripsPaid) {
                emit.backingLost().write(orders.name(pieces.order(piece)), position(piece, pass), units);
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

    /** Units that lost their backing may take any that are free, and the others only those that no campaign has set aside. */
    private boolean give(Pass pass) {
        int sku = pass.sku;
        int claim = pass.resume(state, pass.nextDebt, false);
        while (claim != NONE && (skus.lost(sku) > 0 ? availability.freeOf(sku) : availability.unclaimed(sku)) > 0) {
            if (pass.budget-- <= 0) {
                pass.nextDebt = claim;
                return false;
            }
            int piece = claims.piece(claim);
            long allowed = Math.min(
                    availability.free(pieces.stock(piece)), Math.max(availability.unclaimed(sku), claims.lost(claim)));
            int units = (int) Math.min(claims.units(claim), allowed);
            pass.skipped += units < claims.units(claim) ? 1 : 0;
            claim = claims.next(claim);
            if (units > 0) {
                emit.unitsBacked().write(orders.name(pieces.order(piece)), position(piece, pass), units);
            }
        }
        pass.nextDebt = NONE;
        return true;
    }

    private boolean isAnyMissing(int sku) {
        for (int stock = skus.firstStock(sku);
                stock != NONE;
                stock = state.stocks().nextStock(stock)) {
            if (availability.missing(stock) > 0) {
                return true;
            }
        }
        return false;
    }

    /** Finding it walks the order, which is charged to the budget. */
    private int position(int piece, Pass pass) {
        int position = pieces.position(piece);
        pass.budget -= position / 16;
        return position;
    }
}
