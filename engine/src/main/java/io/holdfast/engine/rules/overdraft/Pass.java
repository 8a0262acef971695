package io.holdfast.engine.rules.overdraft;

import io.holdfast.engine.memory.Table;
import io.holdfast.engine.state.State;

/**
 * How far the settling of one SKU has come. Commands run between its slices, so each cursor is checked before it is
 * used, and no row means "from the beginning". Reusable.
 */
final class Pass {
    /** Past this many skipped claims a pass finishes before it starts again, or constant news could keep it from ending. */
    static final int REWIND_LIMIT = 256;

    int sku;

    /** The rows that the current slice may still visit. */
    int budget;

    int nextToStrip;
    int orderToStrip;
    boolean stripsPaid;
    boolean debtsDone;

    /** Claims that could not be served, which starting again would visit again. */
    int skipped;

    /** The least that any waiting order which was skipped wants. */
    long smallestSkipped;

    /** Whether room appeared that the claims already skipped have not been offered. */
    boolean needsAnother;

    /** The most that the rest of the pass may hand out: while another is needed, only the room that it had before. */
    long allowance;

    long roomAtPause;

    final ClaimCursor next = new ClaimCursor();

    Pass begin(int skuToSettle) {
        sku = skuToSettle;
        nextToStrip = Table.NONE;
        stripsPaid = false;
        rewind();
        return this;
    }

    void rewind() {
        next.clear();
        debtsDone = false;
        skipped = 0;
        smallestSkipped = Long.MAX_VALUE;
        needsAnother = false;
        allowance = Long.MAX_VALUE;
    }

    /** The claim to go on from, if it is still in this line; or else the head of the line. */
    int resume(State state, boolean waiters) {
        int claim = next.get(state, sku, waiters);
        return claim != Table.NONE
                ? claim
                : waiters ? state.claims().oldestWaiter(sku) : state.claims().oldestDebt(sku);
    }
}
