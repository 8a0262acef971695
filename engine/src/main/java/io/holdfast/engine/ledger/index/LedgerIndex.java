package io.holdfast.engine.ledger.index;

import io.holdfast.engine.state.State;
import io.holdfast.engine.store.Recovery;
import io.holdfast.engine.store.StoreDirectory;
import io.holdfast.journal.DamagedException;
import io.holdfast.journal.JournalRecord;
import io.holdfast.protocol.codec.Text;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.BooleanSupplier;
import java.util.stream.LongStream;
import org.agrona.collections.IntArrayList;

/**
 * Says where in the journal to look. It reads only as far as it is told to, and a search that it cannot yet answer
 * throws {@link IndexBehindException}. Only for the holder of the store's lock. Thread-safe.
 */
public final class LedgerIndex implements Closeable {
    /** About a million events. This much is kept in memory, and read again after a start. */
    public static final int RUN_BYTES = 8 << 20;

    private static final int KEPT_NAMES = 16_384;

    // Fair, so that a search gets its turn between two slices of catching up.
    private final ReentrantLock lock = new ReentrantLock(true);
    private final Map<Long, String> names = new ConcurrentHashMap<>();
    private final StoreDirectory directory;
    private final long storeId;
    private final long base;
    private final IndexKeys keys;
    private final JournalCursor journal;
    private final Tail tail = new Tail();
    private final Indexer indexer;
    private final Runs runs;
    private final Packed packed = new Packed();
    private final int runBytes;
    private boolean loaded;
    private volatile long reached;

    public LedgerIndex(StoreDirectory directory, long storeId, int runBytes) throws IOException {
        this.directory = directory;
        this.storeId = storeId;
        this.runBytes = runBytes;
        base = directory.baseSequence();
        keys = new IndexKeys(storeId);
        journal = newCursor();
        indexer = new Indexer(keys, tail);
        runs = new Runs(directory.root().resolve("index"), base);
    }

    public JournalCursor newCursor() {
        return new JournalCursor(directory.journal(), storeId);
    }

    /** The sequence that the journal begins after. */
    public long base() {
        return base;
    }

    /** The last event that it has read. */
    public long reached() {
        return reached;
    }

    /** Reads about so many more events, and none after {@code last}, which must have been written. */
    public void advance(long last, int events) throws IOException {
        lock.lock();
        try {
            if (!loaded) {
                load(last);
            }
            // If this fails midway, the tail is made again.
            loaded = false;
            for (long goal = Math.min(last, indexer.last() + events); indexer.last() < goal; ) {
                JournalRecord record = journal.at(indexer.last() + 1, last);
                if (indexer.read(record) && (tail.bytes() >= runBytes || indexer.last() - tail.after() >= runBytes)) {
                    runs.add(tail, record);
                    indexer.restart(runs.last());
                }
            }
            loaded = true;
        } finally {
            reached = loaded ? indexer.last() : 0;
            lock.unlock();
        }
    }

    /** In rising order, the blocks up to a sequence that may have events of an order. */
    public long[] blocksOf(Text order, long last) throws IOException {
        LongStream.Builder blocks = LongStream.builder();
        search(keys.order(order), last, (block, bytes, from, to) -> blocks.add(block));
        return inJournal(blocks.build(), last);
    }

    /** Likewise for a SKU's postings. */
    public long[] blocksOf(int sku, long last) throws IOException {
        SkuTrail trail = new SkuTrail(sku);
        long open = search(keys.changes(sku), last, trail::add);
        return inJournal(LongStream.concat(trail.blocks(), LongStream.of(open)), last);
    }

    public SkuTrail trailOf(int sku, long last) throws IOException {
        SkuTrail trail = new SkuTrail(sku);
        search(keys.changes(sku), last, trail::add);
        return trail;
    }

    /** Or 0. */
    public int skuNamed(Text name, long last) throws IOException {
        IntArrayList found = new IntArrayList();
        search(keys.skuNamed(name), last, (block, bytes, from, to) -> {
            int number = from < to ? (int) packed.wrap(bytes, from, to).next() : 0;
            if (number != 0 && packed.rest().equals(name.toString())) {
                found.addInt(number);
            }
        });
        return found.isEmpty() ? 0 : found.getInt(0);
    }

    /** The name behind a number in the event with some sequence. Number 0 has the empty name. */
    public String name(Kind kind, int number, long sequence) throws IOException {
        long id = kind.id(number);
        String known = number == 0 ? "" : names.get(id);
        if (known != null) {
            return known;
        }
        List<String> found = new ArrayList<>();
        long key = keys.name(id);
        search(
                Tail.bucketOf(key),
                0,
                sequence,
                () -> !found.isEmpty(),
                Tail.Visitors.only(key, (block, bytes, from, to) -> {
                    if (from < to && packed.wrap(bytes, from, to).next() == id) {
                        found.add(packed.rest());
                    }
                }));
        if (found.isEmpty() && reached < sequence) {
            throw new IndexBehindException(reached, sequence);
        } else if (found.isEmpty()) {
            throw new DamagedException(directory.journal(), "it never declares " + kind + " " + number);
        } else if (names.size() >= KEPT_NAMES) {
            names.clear();
        }
        names.put(id, found.get(0));
        return found.get(0);
    }

    @Override
    public void close() throws IOException {
        lock.lock();
        try (journal;
                runs) {
            loaded = false;
        } finally {
            lock.unlock();
        }
    }

    IndexKeys keys() {
        return keys;
    }

    private void load(long last) throws IOException {
        runs.load(journal, last);
        indexer.restart(runs.last());
        if (base > 0 && runs.last() == base) {
            try (State state = new State()) {
                Recovery.loadBase(directory, storeId, state);
                indexer.bringForward(state);
            }
        }
    }

    private long[] inJournal(LongStream blocks, long last) {
        return blocks.filter(block -> block > base && block <= last).distinct().toArray();
    }

    private long search(long key, long last, Tail.Visitor visitor) throws IOException {
        return search(Tail.bucketOf(key), Tail.Visitors.only(key, visitor), last);
    }

    long search(int bucket, Tail.Visitors visitors, long last) throws IOException {
        return search(bucket, last, last, () -> false, visitors);
    }

    /** Returns the open block. */
    private long search(int bucket, long needed, long last, BooleanSupplier enough, Tail.Visitors visitors)
            throws IOException {
        lock.lock();
        try {
            if (loaded && reached >= needed) {
                loaded = false;
                loaded = runs.search(bucket, visitors, enough);
            }
            reached = loaded ? reached : 0;
            if (!loaded || reached < needed) {
                throw new IndexBehindException(reached, last);
            }
            tail.search(bucket, visitors);
            return indexer.openBlock();
        } finally {
            lock.unlock();
        }
    }
}
