package io.holdfast.engine.rules.decision;

import io.holdfast.protocol.codec.Frames;
import io.holdfast.protocol.codec.Text;
import io.holdfast.protocol.message.Result;
import org.jspecify.annotations.Nullable;

/**
 * The answer to an {@link Inquiry}.
 *
 * @param sequence the last event when it was asked
 * @param askedAtMs the time then
 * @param reply the command's whole reply from its SBE header on, or nothing if the rule is to write it
 * @param order the order that the command names, if the ledger has it
 */
public record Finding(
        long sequence, long askedAtMs, Text reply, @Nullable OldOrder order) {
    /** Whether the reply says that the command was carried out. */
    public boolean isDone() {
        return Frames.result(reply.bytes(), reply.offset() - Frames.SBE_HEADER_OFFSET) == Result.OK;
    }
}
