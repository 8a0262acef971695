package io.holdfast.engine.ledger.desk;

import io.holdfast.engine.ledger.feed.FeedReader;
import io.holdfast.engine.ledger.history.HistoryReader;
import io.holdfast.engine.ledger.history.OrderLife;
import io.holdfast.engine.ledger.history.TrendReader;
import io.holdfast.engine.ledger.index.IndexAccess;
import io.holdfast.engine.ledger.index.IndexBehindException;
import io.holdfast.engine.ledger.index.LedgerIndex;
import io.holdfast.engine.rules.decision.Finding;
import io.holdfast.engine.rules.decision.Inquiry;
import io.holdfast.protocol.RefusedException;
import io.holdfast.protocol.codec.FrameSink;
import io.holdfast.protocol.codec.Frames;
import io.holdfast.protocol.codec.Output;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.pipeline.Clerk;
import io.holdfast.protocol.pipeline.Exchange;
import io.holdfast.protocol.pipeline.Pipeline;
import io.holdfast.protocol.wire.CommandView;
import io.holdfast.protocol.wire.CommandViews;
import io.holdfast.protocol.wire.GetHistoryView;
import io.holdfast.protocol.wire.GetTrendView;
import io.holdfast.protocol.wire.ListWebhooksView;
import io.holdfast.protocol.wire.ReadFeedView;
import io.holdfast.protocol.wire.RemoveWebhookView;
import io.holdfast.protocol.wire.SetWebhookView;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongSupplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Answers referred commands on two threads of its own: one for orders and histories, and one for the feed and the clerk. */
public final class Desk implements IndexAccess {
    private static final Logger LOG = LoggerFactory.getLogger(Desk.class);

    private final ScheduledExecutorService lookups =
            Executors.newSingleThreadScheduledExecutor(daemon("holdfast-ledger"));
    private final ExecutorService feeds = Executors.newSingleThreadExecutor(daemon("holdfast-feed"));
    private final LedgerIndex index;
    private final Upkeep upkeep;
    private final FeedReader feed;
    private final LongSupplier durable;
    private final Pipeline engine;
    private volatile Clerk clerk = (command, sequence) -> {
        throw new RefusedException(Result.UNAVAILABLE, "only a server sends webhooks");
    };

    /** {@code durable} gives the last event that is on disk, to any thread. */
    public Desk(LedgerIndex index, LongSupplier durable, Pipeline engine) {
        this.index = index;
        this.durable = durable;
        this.engine = engine;
        upkeep = new Upkeep(index, durable, lookups);
        feed = new FeedReader(index);
    }

    /** Has the engine refer commands here from now on, and close this desk when it stops. */
    public void open(Inquiry.Reach reach) {
        engine.send(new Opening(this, reach));
    }

    public void employ(Clerk newClerk) {
        clerk = newClerk;
    }

    @Override
    public <T> T ask(long last, Question<T> question) throws IOException {
        try {
            return lookups.submit(() -> upkeep.whenCaughtUp(last, () -> question.answerFrom(index)))
                    .get();
        } catch (ExecutionException e) {
            if (e.getCause() instanceof IndexBehindException behind) {
                throw new RefusedException(Result.UNAVAILABLE, String.valueOf(behind.getMessage()));
            }
            throw new IOException("the ledger's index could not be read", e);
        } catch (RejectedExecutionException | CancellationException e) {
            throw new RefusedException(Result.UNAVAILABLE, "the engine has stopped");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException();
        }
    }

    void start() {
        upkeep.start();
    }

    /** All that was decided before the command has been written. */
    void take(Referral referral) {
        int template = Frames.template(referral.requests().bytes(), 0);
        boolean isLookup = template != ReadFeedView.TEMPLATE_ID && !isForClerk(template);
        (isLookup ? lookups : feeds).execute(() -> {
            referral.resolve(find(referral));
            while (!engine.offer(referral) && !Thread.currentThread().isInterrupted()) {
                LockSupport.parkNanos(100_000);
            }
        });
    }

    /** Returns once nothing here touches the store any more. */
    void close() {
        // Or whoever has asked would wait for ever.
        lookups.shutdownNow().forEach(waiting -> ((Future<?>) waiting).cancel(false));
        feeds.shutdownNow();
        while (!lookups.isTerminated() || !feeds.isTerminated()) {
            LockSupport.parkNanos(100_000);
        }
        try (index) {
            feed.close();
        } catch (IOException e) {
            LOG.warn("The ledger's files did not close.", e);
        }
    }

    private static boolean isForClerk(int template) {
        return template == SetWebhookView.TEMPLATE_ID
                || template == RemoveWebhookView.TEMPLATE_ID
                || template == ListWebhooksView.TEMPLATE_ID;
    }

    /** Whatever goes wrong with a read, the engine goes on. */
    private Finding find(Referral referral) {
        FrameSink reply = new FrameSink(new Output());
        try {
            CommandView command = new CommandViews().read(referral.requests().bytes(), 0);
            return upkeep.whenCaughtUp(referral.sequence(), () -> answer(command, referral, reply));
        } catch (RefusedException e) {
            Exchange.refuse(reply, e.result(), e.reason());
        } catch (IndexBehindException e) {
            Exchange.refuse(reply, Result.UNAVAILABLE, String.valueOf(e.getMessage()));
        } catch (IOException | RuntimeException | LinkageError | OutOfMemoryError e) {
            if (!lookups.isShutdown()) {
                LOG.error("A command that needs the disk has failed.", e);
            }
            reply.output().clear();
            Exchange.refuse(
                    reply,
                    Result.UNAVAILABLE,
                    "the store's files could not be read or written; the engine's log says why");
        }
        return referral.finding(reply.output(), null);
    }

    private Finding answer(CommandView command, Referral referral, FrameSink reply) throws IOException {
        long last = referral.sequence();
        if (command instanceof GetHistoryView query) {
            Pages.write(HistoryReader.read(index, Queries.of(query), last), reply);
        } else if (command instanceof GetTrendView query) {
            Pages.write(TrendReader.read(index, query, last), reply);
        } else if (command instanceof ReadFeedView query) {
            Pages.write(feed.read(Queries.of(query), last, Math.min(last, durable.getAsLong())), reply);
        } else if (isForClerk(command.templateId())) {
            Output answered = clerk.answer(command, last);
            return referral.finding(answered, null);
        } else {
            return referral.finding(
                    reply.output(), OrderLife.find(index, command.order(), last).orElse(null));
        }
        return referral.finding(reply.output(), null);
    }

    private static ThreadFactory daemon(String name) {
        return task -> {
            Thread thread = new Thread(task, name);
            thread.setDaemon(true);
            return thread;
        };
    }
}
