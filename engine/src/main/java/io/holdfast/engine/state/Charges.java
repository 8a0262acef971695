package io.holdfast.engine.state;

import io.holdfast.engine.memory.Arena;

/** Which limits a live piece was counted against, so that releasing it undoes exactly that. */
public final class Charges extends ChargeRows {
    private final Orders orders;
    private final Pieces pieces;
    private final Limits limits;

    Charges(Arena arena, State state) {
        super(arena);
        orders = state.orders();
        pieces = state.pieces();
        limits = state.limits();
    }

    /** False once its limit has started counting again. */
    public boolean stands(int charge) {
        return epoch(charge) == limits.epoch(limit(charge));
    }

    void charge(int piece, int limit, long nowMs) {
        limits.advance(limit, nowMs);
        link(piece, limit, limits.epoch(limit));
        limits.count(limit, orders.buyer(pieces.order(piece)), pieces.open(piece));
    }

    void refund(int piece, int units) {
        for (int charge = pieces.firstCharge(piece); charge != NONE; charge = next(charge)) {
            if (stands(charge)) {
                limits.count(limit(charge), orders.buyer(pieces.order(piece)), -units);
            }
        }
    }

    void copy(int from, int to) {
        for (int charge = pieces.firstCharge(from); charge != NONE; charge = next(charge)) {
            link(to, limit(charge), epoch(charge));
        }
    }

    /** What was not refunded stays counted. */
    void drop(int piece) {
        for (int charge = pieces.firstCharge(piece); charge != NONE; charge = pieces.firstCharge(piece)) {
            pieces.firstCharge(piece, next(charge));
            freeRow(charge);
        }
    }

    private void link(int piece, int limit, int epoch) {
        int charge = newRow();
        limit(charge, limit);
        epoch(charge, epoch);
        next(charge, pieces.firstCharge(piece));
        pieces.firstCharge(piece, charge);
    }
}
