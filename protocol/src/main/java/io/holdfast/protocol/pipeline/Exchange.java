package io.holdfast.protocol.pipeline;

import io.holdfast.protocol.codec.FrameSink;
import io.holdfast.protocol.codec.Frames;
import io.holdfast.protocol.codec.Output;
import io.holdfast.protocol.codec.Text;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.wire.CommandViews;
import io.holdfast.protocol.wire.RefusalWriter;

/**
 * Some request frames and, in the same order, their replies. It belongs to a {@link Pipeline} from the moment that
 * accepts it until {@link #complete()}, and to its sender otherwise.
 */
public abstract class Exchange {

    private final Output requests = new Output();
    private final Output replies = new Output();

    public final Output requests() {
        return requests;
    }

    public final Output replies() {
        return replies;
    }

    /** The SHA-256 of the sender's token; absent only for the program that embeds the engine, which may do anything. */
    public Text credential() {
        return Text.ABSENT;
    }

    /** Exchanges with the same sender are decided in the order that they were offered. */
    public Object sender() {
        return this;
    }

    /** Once the replies are longer than this, the remaining requests are left undecided and unanswered. */
    public int replyLimit() {
        return Integer.MAX_VALUE;
    }

    /** Once complete, the length of the requests that have a reply: all, unless the replies passed their limit. */
    public final int answeredBytes() {
        if (replies.length() <= replyLimit()) {
            return requests.length();
        }
        int request = 0;
        for (int reply = 0; reply < replies.length(); reply = Frames.end(replies.bytes(), reply)) {
            request = Frames.end(requests.bytes(), request);
        }
        return request;
    }

    /** The replies are final and all they depend on is durable. Runs on the pipeline's thread, and must not block or throw. */
    public abstract void complete();

    /**
     * Answers the requests from offset {@code from} on with a refusal, and completes.
     *
     * @param mayHaveRun whether the engine may have seen them, in which case the outcome of a write is unknown
     */
    public final void fail(int from, boolean mayHaveRun, Result result, String cause) {
        refuseFrom(from, mayHaveRun, result, cause);
        complete();
    }

    protected final void refuseFrom(int from, boolean mayHaveRun, Result result, String cause) {
        FrameSink sink = new FrameSink(replies);
        for (int at = from; at < requests.length(); at = Frames.end(requests.bytes(), at)) {
            sink.requestId(Frames.requestId(requests.bytes(), at));
            if (mayHaveRun && CommandViews.isWrite(Frames.template(requests.bytes(), at))) {
                refuse(sink, Result.OUTCOME_UNKNOWN, cause + "; send the same command again to learn its outcome");
            } else {
                refuse(sink, result, cause);
            }
        }
    }

    /** Answers every request as not carried out, and completes. */
    public final void reject(String cause) {
        fail(0, false, Result.UNAVAILABLE, cause);
    }

    public static void refuse(FrameSink sink, Result result, String message) {
        RefusalWriter refusal = new RefusalWriter(sink);
        refusal.begin(result, false);
        refusal.end(Text.of(message));
    }
}
