package io.holdfast.engine.rules.overdraft;

import io.holdfast.engine.memory.Table;
import io.holdfast.engine.state.Claims;
import io.holdfast.engine.state.State;

/**
 * How far the settling of one SKU has come. Commands run between its slices, so each cursor is checked before it is
 * used, and no row means "from the beginning". Reusable.
 */
final class Pass {
    int sku;

    /** The rows that the current slice may still visit. */
    int budget;

    int nextToStrip;
    boolean stripsPaid;
    int nextDebt;
    boolean debtsDone;
    int nextWaiter;

    /** Claims that could not be served, which starting again would visit again. */
    int skipped;

    /** Whether room appeared that the claims already skipped have not been offered. */
    boolean needsAnother;

    Pass begin(int skuToSettle) {
        sku = skuToSettle;
        nextToStrip = Table.NONE;
        stripsPaid = false;
        rewind();
        return this;
    }

    void rewind() {
        nextDebt = Table.NONE;
        debtsDone = false;
        nextWaiter = Table.NONE;
        skipped = 0;
        needsAnother = false;
    }

    /** A cursor into one of the SKU's lines, if its claim is still there; or else the head of that line. */
    int resume(State state, int cursor, boolean waiters) {
        Claims claims = state.claims();
        int piece = claims.piece(cursor);
        if (piece != Table.NONE && state.pieces().sku(piece) == sku && claims.isWaiter(cursor) == waiters) {
            return cursor;
        }
        return waiters ? claims.oldestWaiter(sku) : claims.oldestDebt(sku);
    }
}
