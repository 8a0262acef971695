package io.holdfast.protocol;

import static java.util.Objects.requireNonNull;

import io.holdfast.protocol.codec.InvalidMessageException;
import io.holdfast.protocol.message.Command;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.pipeline.Exchange;
import io.holdfast.protocol.pipeline.Pipeline;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Consumer;

/** The interface over any pipeline: all that the embedded engine and the client share. */
public abstract class PipelinedHoldfast implements Holdfast {

    private final Pipeline pipeline;

    protected PipelinedHoldfast(Pipeline pipeline) {
        this.pipeline = pipeline;
    }

    @Override
    public final <R> Reply<R> call(Command<R> command) {
        checkMayBlock();
        return send(command, Runnable::run).join();
    }

    @Override
    public final <R> CompletableFuture<Reply<R>> submit(Command<R> command) {
        // Callers' continuations must not run on the thread that serves everyone. The pool is wrapped because, on two
        // cores, CompletableFuture would swap the pool itself for a new thread for every task.
        return send(command, task -> ForkJoinPool.commonPool().execute(task));
    }

    @Override
    public final void call(Batch batch) {
        checkMayBlock();
        CompletableFuture<Batch> answered = new CompletableFuture<>();
        submit(batch, answered::complete);
        answered.join();
    }

    @Override
    public final void submit(Batch batch, Consumer<Batch> whenAnswered) {
        Exchange exchange = batch.send(whenAnswered);
        if (batch.size() == 0) {
            exchange.complete();
        } else {
            pipeline.send(exchange);
        }
    }

    /** For doors that bring their own frames. */
    public final Pipeline pipeline() {
        return pipeline;
    }

    @Override
    public final void close() {
        pipeline.close();
    }

    private <R> CompletableFuture<Reply<R>> send(Command<R> command, Executor completer) {
        Batch batch = new Batch();
        try {
            batch.add(command);
        } catch (InvalidMessageException e) {
            return CompletableFuture.completedFuture(
                    new Reply.Refused<>(Result.INVALID, requireNonNull(e.getMessage()), List.of()));
        }
        CompletableFuture<Batch> answered = new CompletableFuture<>();
        submit(batch, answered::complete);
        return answered.thenApplyAsync(PipelinedHoldfast::onlyReply, completer);
    }

    // The schema pairs each command with its reply, and Command<R> records that pairing.
    @SuppressWarnings("unchecked")
    private static <R> Reply<R> onlyReply(Batch batch) {
        return (Reply<R>) batch.reply(0);
    }

    private void checkMayBlock() {
        if (pipeline.isOwnThread()) {
            throw new IllegalStateException("a batch's callback must not wait for a reply; use submit");
        }
    }
}
