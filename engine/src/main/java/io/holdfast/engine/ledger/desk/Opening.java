package io.holdfast.engine.ledger.desk;

import io.holdfast.engine.rules.decision.Inquiry;
import io.holdfast.protocol.pipeline.Exchange;

/** Brings a desk to the logic thread, ahead of every command. */
final class Opening extends Exchange {
    final Desk desk;
    final Inquiry.Reach reach;

    Opening(Desk desk, Inquiry.Reach reach) {
        this.desk = desk;
        this.reach = reach;
    }

    @Override
    public void complete() {
        // Nobody waits for it.
    }
}
