package io.holdfast.gateway.webhook;

import io.holdfast.protocol.Operations;
import io.holdfast.protocol.Reply;
import io.holdfast.protocol.message.EventKind;
import io.holdfast.protocol.message.FeedEvent;
import io.holdfast.protocol.message.FeedPage;
import io.holdfast.protocol.message.ReadFeed;
import io.holdfast.protocol.message.WebhookStatus;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The thread that delivers one webhook's events, each only after the one before it. Thread-safe. */
final class Courier {
    private static final Logger LOG = LoggerFactory.getLogger(Courier.class);
    private static final long REST_MS = 200;
    private static final long SAVE_NANOS = TimeUnit.SECONDS.toNanos(1);

    /** Events that are not for it move its cursor too, but reading those again after a crash costs little. */
    private static final long UNSAVED_EVENTS = 1_000_000;

    private static final Duration LONGEST_BACK_OFF = Duration.ofMinutes(5);
    private static final ReadFeed QUERY = ReadFeed.of()
            .withKinds(Stream.of(
                            "AlertRaised",
                            "HaltChanged",
                            "SellingStopped",
                            "StopLifted",
                            "CompensationOrdered",
                            "CaseOpened",
                            "RefundDue")
                    .map(EventKind::of)
                    .toList());

    private final Operations shop;
    private final Runnable save;
    private final Duration firstBackOff;

    // The courier's own.
    private long savedCursor;
    private long savedAtNanos = System.nanoTime();
    private boolean deliveredSinceSave;

    // Guarded by this. A change by an admin raises the version, and so voids what was read before it.
    private Webhook webhook;
    private int version;
    private boolean stopped;
    private @Nullable Post post;
    private @Nullable Instant pendingSince;
    private @Nullable Instant nextAttemptAt;
    private @Nullable String lastError;
    private int failures;

    Courier(Webhook webhook, Operations shop, Runnable save, Duration firstBackOff) {
        this.webhook = webhook;
        this.shop = shop;
        this.save = save;
        this.firstBackOff = firstBackOff;
        savedCursor = webhook.cursor();
    }

    static Duration backOff(Duration first, int failures) {
        return Collections.min(List.of(first.multipliedBy(1L << Math.min(failures - 1, 30)), LONGEST_BACK_OFF));
    }

    void start() {
        Thread thread = new Thread(this::run, "holdfast-webhook");
        thread.setDaemon(true);
        thread.start();
    }

    synchronized Webhook webhook() {
        return webhook;
    }

    synchronized WebhookStatus status(long sequence) {
        return new WebhookStatus(
                webhook.name(),
                webhook.url(),
                webhook.cursor(),
                Math.max(sequence - webhook.cursor(), 0),
                pendingSince,
                failures,
                nextAttemptAt,
                lastError);
    }

    /** Ends any attempt or back-off, and goes on at once. */
    synchronized void change(Webhook changed) {
        webhook = changed;
        clearTrouble();
        interrupt();
    }

    /** No attempt starts after this. */
    synchronized void stop() {
        stopped = true;
        interrupt();
    }

    private synchronized void interrupt() {
        version++;
        if (post != null) {
            post.cancel();
        }
        notifyAll();
    }

    private void run() {
        try {
            while (true) {
                int seen;
                long cursor;
                synchronized (this) {
                    if (stopped) {
                        return;
                    }
                    seen = version;
                    cursor = webhook.cursor();
                }
                carry(shop.readFeed(QUERY.withAfter(cursor)), seen);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void carry(Reply<FeedPage> reply, int seen) throws InterruptedException {
        if (!reply.isOk()) {
            fail("the feed cannot be read: " + reply.message(), seen);
            return;
        }
        for (FeedEvent event : reply.value().events()) {
            Post attempt = begin(event, seen);
            if (attempt == null) {
                return;
            }
            Optional<String> fault = attempt.fault();
            if (fault.isPresent()) {
                saveIf(deliveredSinceSave);
                fail(fault.get(), seen);
                return;
            }
            advance(event.sequence(), seen);
            deliveredSinceSave = true;
            saveIf(System.nanoTime() - savedAtNanos > SAVE_NANOS);
        }
        advance(reply.value().cursor(), seen);
        saveIf(deliveredSinceSave || reply.value().cursor() - savedCursor > UNSAVED_EVENTS);
        rest(reply.value().more() ? 0 : REST_MS, seen);
    }

    private synchronized @Nullable Post begin(FeedEvent event, int seen) {
        if (seen != version) {
            return null;
        }
        webhook = webhook.at(event.sequence() - 1);
        pendingSince = event.time();
        post = new Post(webhook, event);
        return post;
    }

    private synchronized void advance(long sequence, int seen) {
        if (seen == version) {
            if (failures > 0) {
                LOG.info("The {} works again.", webhook);
            }
            webhook = webhook.at(sequence);
            clearTrouble();
        }
    }

    private synchronized void fail(String cause, int seen) throws InterruptedException {
        if (seen == version) {
            if (!cause.equals(lastError)) {
                LOG.warn("The {} has failed, and is tried until it works: {}.", webhook, cause);
            }
            Duration wait = backOff(firstBackOff, ++failures);
            lastError = cause;
            nextAttemptAt = Instant.now().plus(wait);
            rest(wait.toMillis(), seen);
        }
    }

    private synchronized void clearTrouble() {
        failures = 0;
        pendingSince = null;
        nextAttemptAt = null;
        lastError = null;
    }

    private synchronized void rest(long millis, int seen) throws InterruptedException {
        long endNanos = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(millis);
        while (seen == version && endNanos - System.nanoTime() > 0) {
            TimeUnit.NANOSECONDS.timedWait(this, endNanos - System.nanoTime());
        }
    }

    /** Never under this object's lock, since saving takes that of every courier. */
    private void saveIf(boolean due) {
        if (due) {
            savedCursor = webhook().cursor();
            savedAtNanos = System.nanoTime();
            deliveredSinceSave = false;
            save.run();
        }
    }
}
