package io.holdfast.engine.ledger.desk;

import io.holdfast.engine.rules.decision.Finding;
import io.holdfast.engine.rules.decision.OldOrder;
import io.holdfast.protocol.codec.Frames;
import io.holdfast.protocol.codec.Output;
import io.holdfast.protocol.codec.Text;
import io.holdfast.protocol.pipeline.Exchange;
import java.util.ArrayDeque;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A command that has been set aside, with the rest of its exchange. As an exchange itself it first waits for the commit
 * of all that was decided before it, then goes to the desk, and then comes back through the ring.
 */
final class Referral extends Exchange {
    final Exchange original;
    final int at;

    /** The later exchanges of the same sender, which must not overtake it. */
    final ArrayDeque<Exchange> followers = new ArrayDeque<>();

    private final Desk desk;
    private final long sequence;
    private final long askedAtMs;
    private @Nullable Finding finding;

    Referral(Desk desk, Exchange original, int at, long sequence, long askedAtMs) {
        this.desk = desk;
        this.original = original;
        this.at = at;
        this.sequence = sequence;
        this.askedAtMs = askedAtMs;
        byte[] frames = original.requests().bytes();
        requests().put(frames, at, Frames.end(frames, at) - at);
    }

    long sequence() {
        return sequence;
    }

    /** {@code reply} is one frame, or empty. */
    Finding finding(Output reply, @Nullable OldOrder order) {
        Text message = new Text()
                .wrap(reply.bytes(), Frames.SBE_HEADER_OFFSET, Math.max(reply.length() - Frames.SBE_HEADER_OFFSET, 0));
        return new Finding(sequence, askedAtMs, message, order);
    }

    void resolve(Finding found) {
        finding = found;
    }

    Finding found() {
        return Objects.requireNonNull(finding);
    }

    /** It has a reply of its own only if the engine has stopped, and then {@link Referrals#close} answers. */
    @Override
    public void complete() {
        if (replies().length() == 0) {
            desk.take(this);
        }
    }
}
