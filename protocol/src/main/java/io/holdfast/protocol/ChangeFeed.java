package io.holdfast.protocol;

import io.holdfast.protocol.message.FeedEvent;
import io.holdfast.protocol.message.FeedPage;
import io.holdfast.protocol.message.ReadFeed;
import io.holdfast.protocol.message.Result;
import java.time.Duration;
import java.util.List;
import java.util.Objects;

/**
 * Follows a store's durable events. It reads only when it is asked, so a slow consumer costs the engine nothing. Not
 * thread-safe.
 *
 * <pre>{@code
 * ChangeFeed feed = shop.follow(ReadFeed.of().withAfter(savedCursor));
 * while (true) {
 *     feed.poll(Duration.ofSeconds(1)).forEach(this::handle);
 *     save(feed.cursor());
 * }
 * }</pre>
 */
public final class ChangeFeed {
    private static final long REST_MS = 25;

    private final Operations shop;
    private ReadFeed query;

    ChangeFeed(Operations shop, ReadFeed query) {
        this.shop = shop;
        this.query = query.after() == null
                ? query.withAfter(shop.readFeed(query).value().cursor())
                : query;
    }

    /** Where to resume, once all that {@link #poll} has returned is dealt with. */
    public long cursor() {
        return Objects.requireNonNull(query.after());
    }

    /**
     * The next events in order, as soon as there are any; or none once the time is up.
     *
     * @throws RefusedException if the token is revoked or the query is wrong; or, as {@link Result#UNAVAILABLE}, if the
     *     engine is still out of reach when the time is up. It can then be polled again.
     */
    public List<FeedEvent> poll(Duration timeout) throws InterruptedException {
        long startNanos = System.nanoTime();
        while (true) {
            Reply<FeedPage> reply = shop.readFeed(query);
            boolean isLate = Duration.ofNanos(System.nanoTime() - startNanos).compareTo(timeout) >= 0;
            if (reply.result() != Result.UNAVAILABLE || isLate) {
                query = query.withAfter(reply.value().cursor());
                if (isLate || !reply.value().events().isEmpty()) {
                    return reply.value().events();
                }
            }
            Thread.sleep(reply.isOk() && reply.value().more() ? 0 : REST_MS);
        }
    }
}
