package io.holdfast.engine.state;

import io.holdfast.engine.memory.Arena;

/** Which limits a live piece was counted against, so that releasing it undoes exactly that. */
public final class Charges extends ChargeRows {
    private final Orders orders;
    private final Pieces pieces;
    private final Limits limits;
    private final Blocked blocked;

    Charges(Arena arena, State state) {
        super(arena);
        orders = state.orders();
        pieces = state.pieces();
        limits = state.limits();
        blocked = state.unsettled().blocked();
    }

    /** False once its limit has started counting again. */
    public boolean stands(int charge) {
        return epoch(charge) == limits.epoch(limit(charge));
    }

    /** Whether two pieces count against the same limits, so that units could pass from one to the other. */
    public boolean areAlike(int piece, int other) {
        return hasAllOf(piece, other) && hasAllOf(other, piece);
    }

    void charge(int piece, int limit, long nowMs) {
        limits.advance(limit, nowMs);
        link(piece, limit, limits.epoch(limit));
        limits.count(limit, orders.buyer(pieces.order(piece)), pieces.open(piece));
    }

    void refund(int piece, int units) {
        for (int charge = pieces.firstCharge(piece); charge != NONE; charge = next(charge)) {
            if (stands(charge)) {
                long buyer = orders.buyer(pieces.order(piece));
                limits.count(limit(charge), buyer, -units);
                blocked.wakeForRoom(limit(charge), limits.perBuyer(limit(charge)) ? buyer : 0);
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

    private boolean hasAllOf(int piece, int other) {
        for (int wanted = pieces.firstCharge(other); wanted != NONE; wanted = next(wanted)) {
            int charge = pieces.firstCharge(piece);
            while (charge != NONE && (limit(charge) != limit(wanted) || epoch(charge) != epoch(wanted))) {
                charge = next(charge);
            }
            if (charge == NONE) {
                return false;
            }
        }
        return true;
    }
}
