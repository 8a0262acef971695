package io.holdfast.engine.rules.overdraft;

import static io.holdfast.engine.memory.Table.NONE;

import io.holdfast.engine.state.Claims;
import io.holdfast.engine.state.State;

/** A place in one of a SKU's lines that lasts while commands run. A row may be freed and used again, so it checks. */
public final class ClaimCursor {
    private int claim;
    private int piece;
    private int ticket;

    /** {@code next} may be no row. */
    public void mark(Claims claims, int next) {
        claim = next;
        piece = claims.piece(next);
        ticket = claims.ticket(next);
    }

    public void clear() {
        claim = NONE;
    }

    /** The claim that was marked, if it is still in this line; or no row. */
    public int get(State state, int sku, boolean waiters) {
        Claims claims = state.claims();
        boolean stands = claim != NONE
                && claims.piece(claim) == piece
                && claims.ticket(claim) == ticket
                && state.pieces().sku(piece) == sku
                && claims.isWaiter(claim) == waiters;
        return stands ? claim : NONE;
    }
}
