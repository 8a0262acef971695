package io.holdfast.gateway;

import static java.util.Objects.requireNonNull;

import io.holdfast.protocol.codec.Text;
import io.holdfast.protocol.pipeline.Exchange;
import org.jspecify.annotations.Nullable;

/** One connection's turn at the engine: the whole frames that it had sent by then. */
final class Round extends Exchange {
    /** Bounds both how long one connection holds the engine and how much it can make the server buffer. */
    static final int MAX_BYTES = 256 << 10;

    private @Nullable Connection connection;
    private Text actor = Text.ABSENT;

    void assign(Connection sender, Text senderName) {
        connection = sender;
        actor = senderName;
    }

    Round cleared() {
        connection = null;
        requests().clearAndShrinkAbove(2 * MAX_BYTES);
        replies().clearAndShrinkAbove(2 * MAX_BYTES);
        return this;
    }

    @Override
    public Text actor() {
        return actor;
    }

    @Override
    public int replyLimit() {
        return MAX_BYTES;
    }

    @Override
    public void complete() {
        requireNonNull(connection).answered(this);
    }
}
