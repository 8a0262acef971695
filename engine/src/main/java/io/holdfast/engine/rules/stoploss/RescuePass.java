package io.holdfast.engine.rules.stoploss;

import io.holdfast.engine.rules.decision.Timers;
import io.holdfast.engine.rules.overdraft.ClaimCursor;
import java.util.BitSet;

/** How far the work on one halted SKU has come. Commands run between its steps. */
final class RescuePass {
    enum Stage {
        RELEASING,
        CASES,
        LAPSING,
        OVER
    }

    final int sku;
    Stage stage = Stage.RELEASING;

    /** Whether the SKU changed meanwhile, so that it must be gone through once more. */
    boolean again;

    int rows;

    int nextPiece;
    int nextOrder;

    /** Locations whose units no unbacked order could use, or none that lost its backing. */
    final BitSet useless = new BitSet();

    final BitSet uselessToLost = new BitSet();

    final ClaimCursor nextDebt = new ClaimCursor();

    /** The cases that are still needed, and their units. */
    final BitSet needed = new BitSet();

    long covered;
    int newTickets;
    long firstDueMs = Timers.NEVER;
    int nextCase;

    RescuePass(int sku) {
        this.sku = sku;
    }
}
