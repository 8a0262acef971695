package io.holdfast.engine.ledger.index;

import java.io.IOException;

/** The index has yet to read events that an answer needs. Asking again later will succeed. */
public final class IndexBehindException extends IOException {
    private static final long serialVersionUID = 1;

    IndexBehindException(long reached, long needed) {
        super("the ledger's index has read " + reached + " of " + needed
                + " events, and is catching up; ask again in a moment");
    }
}
