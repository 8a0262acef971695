package io.holdfast.gateway.binary;

import static java.util.Objects.requireNonNull;

import io.holdfast.protocol.codec.Text;
import io.holdfast.protocol.pipeline.Exchange;
import org.jspecify.annotations.Nullable;

/** One connection's turn at the engine: the whole frames that it had sent by then. */
final class Round extends Exchange {
    /** Bounds both how long one connection holds the engine and how much it can make the server buffer. */
    static final int MAX_BYTES = 256 << 10;

    private @Nullable BinaryConnection connection;
    private Text credential = Text.ABSENT;

    void assign(BinaryConnection sender, Text tokenHash) {
        connection = sender;
        credential = tokenHash;
    }

    int capacity() {
        return requests().bytes().length + replies().bytes().length;
    }

    Round cleared() {
        connection = null;
        requests().clearAndShrinkAbove(2 * MAX_BYTES);
        replies().clearAndShrinkAbove(2 * MAX_BYTES);
        return this;
    }

    @Override
    public Text credential() {
        return credential;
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
