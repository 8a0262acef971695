package io.holdfast.client;

import static java.util.Objects.requireNonNull;

import io.holdfast.protocol.codec.Bytes;
import io.holdfast.protocol.codec.Frames;
import io.holdfast.protocol.codec.Output;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.pipeline.Exchange;
import io.netty.buffer.ByteBuf;
import org.jspecify.annotations.Nullable;

/** An exchange that awaits its replies. Reusable; owned by the event loop. */
final class Pending {
    private @Nullable Exchange exchange;
    private long deadlineNanos;
    private int answeredTo;
    private boolean everSent;

    Pending begin(Exchange next, long deadline) {
        exchange = next;
        deadlineNanos = deadline;
        answeredTo = 0;
        everSent = false;
        return this;
    }

    boolean isOverdue(long nowNanos) {
        return nowNanos - deadlineNanos >= 0;
    }

    int unansweredBytes() {
        return requireNonNull(exchange).requests().length() - answeredTo;
    }

    void writeUnanswered(ByteBuf out) {
        everSent = true;
        out.writeBytes(requireNonNull(exchange).requests().bytes(), answeredTo, unansweredBytes());
    }

    /**
     * Takes the whole reply frames in {@code bytes} from {@code from} on that are this exchange's, and returns where
     * they end. It stops before a frame that is incomplete or malformed, or that answers no request.
     */
    int takeReplies(byte[] bytes, int from, int end) {
        Output requests = requireNonNull(exchange).requests();
        int at = from;
        while (answeredTo < requests.length()
                && end - at >= Integer.BYTES
                && Frames.isValidLength(Bytes.getInt(bytes, at), end - at)
                && Frames.requestId(bytes, at) == Frames.requestId(requests.bytes(), answeredTo)) {
            at = Frames.end(bytes, at);
            answeredTo = Frames.end(requests.bytes(), answeredTo);
        }
        exchange.replies().put(bytes, from, at - from);
        return at;
    }

    void complete() {
        release().complete();
    }

    void fail(Result result, String cause) {
        release().fail(answeredTo, everSent, result, cause);
    }

    private Exchange release() {
        Exchange released = requireNonNull(exchange);
        exchange = null;
        return released;
    }
}
