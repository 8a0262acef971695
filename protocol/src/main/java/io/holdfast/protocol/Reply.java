package io.holdfast.protocol;

import io.holdfast.protocol.codec.Frames;
import io.holdfast.protocol.message.Refusal;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.message.Shortage;
import io.holdfast.protocol.wire.RecordCodec;
import java.util.List;

/**
 * The answer to a command: {@link Accepted} or {@link Refused}.
 *
 * @param <R> what the command answers when it is carried out
 */
public sealed interface Reply<R> {
    /** Decodes the reply frame at {@code start}, for programs that bring their own transport. */
    static Reply<Record> read(byte[] bytes, int start) {
        Record value = RecordCodec.readReply(bytes, start);
        Result result = Frames.result(bytes, start);
        return value instanceof Refusal refusal
                ? new Refused<>(result, refusal.message(), refusal.shortages())
                : new Accepted<>(result, Frames.isDuplicate(bytes, start), value);
    }

    Result result();

    default boolean isOk() {
        return result() == Result.OK;
    }

    /** Whether an earlier copy of the command had already taken effect. */
    boolean duplicate();

    /** What the command answered. Throws {@link RefusedException} if it was not carried out. */
    R value();

    /** The result in words that a person can act on. */
    String message();

    /** The command was carried out, now or before. */
    record Accepted<R>(Result result, boolean duplicate, R value) implements Reply<R> {
        @Override
        public String message() {
            return result.description();
        }
    }

    /** The command was not carried out; or, for {@link Result#OUTCOME_UNKNOWN} alone, it may have been. */
    record Refused<R>(Result result, String message, List<Shortage> shortages) implements Reply<R> {
        @Override
        public boolean duplicate() {
            return false;
        }

        @Override
        public R value() {
            throw new RefusedException(result, message);
        }
    }
}
