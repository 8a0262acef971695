package io.holdfast.engine.ledger.index;

import io.holdfast.engine.ledger.NameBook;
import io.holdfast.engine.ledger.Posting;
import io.holdfast.engine.ledger.Postings;
import io.holdfast.journal.JournalRecord;
import io.holdfast.protocol.RefusedException;
import io.holdfast.protocol.codec.Text;
import io.holdfast.protocol.message.Result;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import org.agrona.collections.Long2ObjectHashMap;
import org.agrona.collections.LongHashSet;

/**
 * Some SKUs' postings over a period, in a running engine. The index has the balances at its start, so only the period's
 * own events are read, and of those only the blocks that the SKUs are in. Owned by one thread.
 */
public final class LedgerPeriod implements NameBook, Closeable {
    private final IndexAccess access;
    private final JournalCursor journal;
    private final Blocks blocks;
    private final long base;
    private final long written;
    private final Long2ObjectHashMap<String> placeNames = new Long2ObjectHashMap<>();
    private final PackedNames skuNames = new PackedNames();
    private long first;
    private long last;

    /** Of all that an engine had acknowledged up to the event {@code written}, until it is {@link #narrow}ed. */
    public LedgerPeriod(IndexAccess access, long written) throws IOException {
        this.access = access;
        this.written = written;
        journal = access.ask(written, LedgerIndex::newCursor);
        blocks = access.ask(written, Blocks::new);
        base = access.ask(written, LedgerIndex::base);
        first = base + 1;
        last = written;
    }

    /** Keeps the events from one moment on, and before another. */
    public void narrow(Optional<Instant> from, Optional<Instant> to) throws IOException {
        Optional<Instant> earliest = from.or(() -> to);
        if (base > 0 && written > base && earliest.isPresent() && earliest.get().toEpochMilli() < timeOf(base + 1)) {
            throw new RefusedException(
                    Result.INVALID,
                    "this store was recovered from a snapshot, and knows nothing before "
                            + Instant.ofEpochMilli(timeOf(base + 1)));
        }
        first = from.isPresent() ? firstAt(from.get().toEpochMilli()) : first;
        last = to.isPresent() ? firstAt(to.get().toEpochMilli()) - 1 : last;
    }

    /** The period's last event. */
    public long last() {
        return last;
    }

    /** Or 0. */
    public int skuNamed(String name) throws IOException {
        return access.ask(written, index -> index.skuNamed(Text.of(name), written));
    }

    /** Reads the postings of all SKUs, until the period ends or {@code enough} says so. */
    public void scan(Consumer<Posting> sink, BooleanSupplier enough) throws IOException {
        Postings postings = new Postings(sink);
        Events events = new Events();
        for (long next = first; next <= last && !enough.getAsBoolean(); ) {
            JournalRecord record = journal.at(next, written);
            for (events.of(record); events.next() && events.sequence() <= last; ) {
                if (!events.isPlumbing()) {
                    postings.read(events.view());
                }
            }
            next = record.lastSequence() + 1;
        }
    }

    /** Gives out what some SKUs had at the start of the period, and then their movements in it. Their names are known until the next call. */
    public void read(int[] skus, Consumer<Posting> opening, Consumer<Posting> movement) throws IOException {
        // Asked for first, since the trails lack the block that is still open.
        LongHashSet needed = new LongHashSet();
        LongStream.of(access.ask(written, index -> index.blocksOf(0, written))).forEach(needed::add);
        // A period begins with a record, so a block has ended before it if it had that many events by then.
        long cut = Math.max(first - Indexer.BLOCK_EVENTS, base) + 1;
        Postings openings = new Postings(opening);
        BulkSearch search = new BulkSearch(access, written);
        skuNames.clear();
        search.names(skus, skuNames);
        search.trails(skus, trail -> {
            trail.blocks().filter(block -> block >= cut).forEach(needed::add);
            trail.openingOf(cut).post(openings);
        });
        Postings earlier = postingsOfChosen(opening);
        Postings within = postingsOfChosen(movement);
        for (long block : needed.stream().mapToLong(Long::longValue).sorted().toArray()) {
            blocks.read(block, last, event -> (event.sequence() < first ? earlier : within).read(event.view()));
        }
    }

    @Override
    public String sku(int number) {
        return skuNames.get(number);
    }

    @Override
    public String location(int number) {
        return placeName(Kind.LOCATION, number);
    }

    @Override
    public String campaign(int number) {
        return placeName(Kind.CAMPAIGN, number);
    }

    @Override
    public void close() throws IOException {
        try (journal) {
            blocks.close();
        }
    }

    private Postings postingsOfChosen(Consumer<Posting> sink) {
        return new Postings(posting -> {
            if (skuNames.has(posting.sku())) {
                sink.accept(posting);
            }
        });
    }

    private String placeName(Kind kind, int number) {
        String name = placeNames.get(kind.id(number));
        if (name == null) {
            try {
                name = access.ask(written, index -> index.name(kind, number, written));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            placeNames.put(kind.id(number), name);
        }
        return name;
    }

    /** The first event at or after a time, or the one that is still to come. */
    private long firstAt(long timeMs) throws IOException {
        long low = base + 1;
        long high = written + 1;
        while (low < high) {
            JournalRecord record = journal.at((low + high) >>> 1, written);
            if (record.timeMs() < timeMs) {
                low = record.lastSequence() + 1;
            } else {
                high = record.firstSequence();
            }
        }
        return low;
    }

    private long timeOf(long sequence) throws IOException {
        return journal.at(sequence, written).timeMs();
    }
}
