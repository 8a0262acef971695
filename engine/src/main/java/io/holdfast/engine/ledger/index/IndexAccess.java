package io.holdfast.engine.ledger.index;

import java.io.IOException;

/** A running engine's ledger, for long work on a thread of its own. */
public interface IndexAccess {
    /** Other lookups wait behind it, so it must be short. */
    interface Question<T> {
        T answerFrom(LedgerIndex index) throws IOException;
    }

    /**
     * Waits for the answer, which the index gives once it has reached {@code last}.
     *
     * @throws io.holdfast.protocol.RefusedException if the index is far behind, or the engine has stopped
     */
    <T> T ask(long last, Question<T> question) throws IOException;
}
