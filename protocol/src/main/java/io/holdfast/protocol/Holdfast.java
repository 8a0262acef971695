package io.holdfast.protocol;

import io.holdfast.protocol.message.CheckReport;
import io.holdfast.protocol.message.Command;
import io.holdfast.protocol.message.GetCheck;
import io.holdfast.protocol.message.ReadFeed;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.message.Role;
import io.holdfast.protocol.message.Status;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;

/**
 * An inventory engine, embedded or remote. Thread-safe.
 *
 * <pre>{@code
 * Reply<Reservation> reply = shop.reserve("order-1", OrderLine.of("mug", 2));
 * if (reply.isOk()) {
 *     takePaymentBefore(reply.value().deadline());
 * }
 * }</pre>
 *
 * Commands that one thread sends are decided in the order it sent them. Every command gets a reply, also when the
 * engine cannot be reached. A write that neither a key nor an order id protects is given a key, so that it can be resent safely.
 */
public interface Holdfast extends Operations, AutoCloseable {
    /** Sends a command without waiting. The future completes on the common fork-join pool, and never exceptionally. */
    <R> CompletableFuture<Reply<R>> submit(Command<R> command);

    /** Sends a batch and waits for all its replies. */
    void call(Batch batch);

    /**
     * Sends a batch without waiting, and without making garbage. {@code whenAnswered} runs on the thread that serves
     * all callers: it may send again, but must not block.
     */
    void submit(Batch batch, Consumer<Batch> whenAnswered);

    /**
     * Takes a snapshot and waits until it is on disk.
     *
     * @throws RefusedException if the engine cannot be reached or could not write it
     */
    default Status snapshotAndWait() {
        Status status = snapshot().value();
        long wanted = status.sequence();
        while (status.snapshotRunning()) {
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(2));
            status = getStatus().value();
        }
        if (status.snapshotSequence() < wanted) {
            throw new RefusedException(Result.UNAVAILABLE, "the snapshot failed; the engine's log says why");
        }
        return status;
    }

    /**
     * Waits until the check or the rebuild that gave a report is no longer running, and returns its result.
     *
     * @throws RefusedException if the engine cannot be reached
     */
    default CheckReport await(CheckReport started) {
        GetCheck read = new GetCheck(started.check(), started.sku());
        CheckReport report = call(read).value();
        while (report.running()) {
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(2));
            report = call(read).value();
        }
        return report;
    }

    /**
     * Makes a random token, grants it, and returns it. The store keeps only its hash, so it cannot be shown again.
     *
     * @throws RefusedException if the name is taken, or the caller is no admin
     */
    default String createToken(String name, Role role) {
        String token = AccessTokens.generate();
        grantToken(name, role, AccessTokens.sha256(token)).value();
        return token;
    }

    /**
     * Follows the change feed from the query's {@code after}, or from now.
     *
     * @throws RefusedException if it starts from now, and the engine cannot be reached
     */
    default ChangeFeed follow(ReadFeed query) {
        return new ChangeFeed(this, query);
    }

    /** Commands that are still unanswered get {@link Result#UNAVAILABLE} or {@link Result#OUTCOME_UNKNOWN}. */
    @Override
    void close();
}
