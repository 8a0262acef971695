package io.holdfast.engine.ledger.feed;

import io.holdfast.engine.ledger.index.Events;
import io.holdfast.engine.ledger.index.JournalCursor;
import io.holdfast.engine.ledger.index.LedgerIndex;
import io.holdfast.engine.rules.decision.Scan;
import io.holdfast.journal.JournalRecord;
import io.holdfast.protocol.RefusedException;
import io.holdfast.protocol.message.EventKind;
import io.holdfast.protocol.message.FeedEvent;
import io.holdfast.protocol.message.FeedPage;
import io.holdfast.protocol.message.ReadFeed;
import io.holdfast.protocol.message.Result;
import io.holdfast.sbe.Message;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Pages of the feed. It keeps nothing for a consumer, who may therefore be slow, or never come back. Owned by one thread. */
public final class FeedReader implements Closeable {
    private static final int PAGE_CHARS = 64 << 10;

    /** A page looks at about this many events, so that a filter which few pass does not hold up other consumers. */
    private static final int PAGE_EVENTS = 500_000;

    private static final int CURSORS = 4;

    private final LedgerIndex index;
    private final Events events = new Events();

    // Reading on is cheaper than searching, so the places of a few consumers are kept.
    private final Deque<JournalCursor> cursors = new ArrayDeque<>();

    public FeedReader(LedgerIndex index) {
        this.index = index;
    }

    /**
     * The page that a query asks for.
     *
     * @param decided the last event that has been decided
     * @param durable the last event that is on disk
     * @throws RefusedException if the query cannot be meant for this store
     */
    public FeedPage read(ReadFeed query, long decided, long durable) throws IOException {
        long after = Objects.requireNonNullElse(query.after(), decided);
        if (after > decided) {
            throw new RefusedException(
                    Result.INVALID,
                    "after is beyond this store's last event, " + decided + "; is it another store's cursor?");
        } else if (after > 0 && after < index.base()) {
            throw new RefusedException(
                    Result.INVALID, "the events up to " + index.base() + " were lost; read on after that");
        }
        Page page = new Page(query, Math.max(after, index.base()));
        if (page.cursor < durable) {
            JournalCursor journal = cursorNear(page.cursor + 1);
            for (long end = Math.min(durable, page.cursor + PAGE_EVENTS); page.cursor < end && !page.isFull(); ) {
                page.take(journal.at(page.cursor + 1, durable));
            }
        }
        return new FeedPage(page.cursor, page.cursor < durable, page.found);
    }

    @Override
    public void close() throws IOException {
        for (JournalCursor cursor : cursors) {
            cursor.close();
        }
    }

    private JournalCursor cursorNear(long sequence) {
        JournalCursor cursor = cursors.stream()
                .filter(each -> each.isNear(sequence))
                .findFirst()
                .orElseGet(() -> cursors.size() < CURSORS ? index.newCursor() : cursors.getLast());
        cursors.remove(cursor);
        cursors.addFirst(cursor);
        return cursor;
    }

    private final class Page {
        final List<FeedEvent> found = new ArrayList<>();
        final @Nullable Message[] byTemplate = new Message[1 << Byte.SIZE];
        final EventJson json = new EventJson(index);
        final int limit;
        long cursor;
        int chars;

        Page(ReadFeed query, long after) {
            cursor = after;
            limit = Objects.requireNonNullElse(query.limit(), Scan.DEFAULT_PAGE_SIZE);
            List<EventKind> wanted = query.kinds();
            for (String name : wanted == null
                    ? EventJson.TYPES.keySet()
                    : wanted.stream().map(EventKind::kind).toList()) {
                Message type = EventJson.TYPES.get(name);
                if (type == null) {
                    throw new RefusedException(
                            Result.INVALID,
                            "no event is of the kind \"" + name + "\"; the kinds are "
                                    + String.join(", ", new TreeSet<>(EventJson.TYPES.keySet())));
                }
                byTemplate[type.templateId()] = type;
            }
        }

        boolean isFull() {
            return found.size() >= limit || chars >= PAGE_CHARS;
        }

        void take(JournalRecord record) throws IOException {
            for (events.of(record); !isFull() && events.next(); ) {
                Message type = byTemplate[events.template()];
                if (events.sequence() > cursor && type != null) {
                    FeedEvent event = json.write(type, events);
                    found.add(event);
                    chars += event.json().length();
                }
                cursor = Math.max(cursor, events.sequence());
            }
        }
    }
}
