package io.holdfast.engine.state;

import io.holdfast.engine.memory.Arena;
import io.holdfast.engine.memory.NamedTable;
import io.holdfast.engine.memory.Prefetcher;
import io.holdfast.engine.memory.Table;
import io.holdfast.engine.memory.TextHasher;
import io.holdfast.protocol.codec.Text;
import java.util.List;
import java.util.concurrent.Executor;

/** All tables of one store. Owned by one thread, and unusable once closed. */
public final class State implements AutoCloseable {
    public static final int SCHEMA_ID = RootRows.SCHEMA_ID;
    public static final int SCHEMA_VERSION = RootRows.SCHEMA_VERSION;

    public static final int PREFETCHES_A_MESSAGE = 4;

    private final Arena arena = new Arena();
    private final TextHasher hasher = new TextHasher();
    private final ChunkRows chunks = new ChunkRows(arena);
    private final Root root = new Root(arena);
    private final Locations locations = new Locations(arena, chunks, hasher);
    private final Skus skus = new Skus(arena, chunks, hasher);
    private final Stocks stocks = new Stocks(arena, skus);
    private final Orders orders = new Orders(arena, chunks, hasher, root);
    private final Pieces pieces = new Pieces(arena, skus, stocks);
    private final Keys keys = new Keys(arena, chunks, hasher, root);
    private final Deadlines deadlines = new Deadlines(arena, orders);

    private final Tokens tokens = new Tokens(arena, chunks, hasher);

    public Tokens tokens() {
        return tokens;
    }

    public Root root() {
        return root;
    }

    public Locations locations() {
        return locations;
    }

    public Skus skus() {
        return skus;
    }

    public Stocks stocks() {
        return stocks;
    }

    public Orders orders() {
        return orders;
    }

    public Pieces pieces() {
        return pieces;
    }

    public Keys keys() {
        return keys;
    }

    public Deadlines deadlines() {
        return deadlines;
    }

    public long hash(byte[] bytes, int offset, int length) {
        return hasher.hash(bytes, offset, length);
    }

    /** Asks for the index slots that a command or an event will need. Either name may be absent. */
    public void prefetch(Text order, Text key, Prefetcher prefetcher) {
        if (!order.isEmpty()) {
            orders.prefetch(order, prefetcher);
        }
        if (!key.isEmpty()) {
            keys.prefetch(key, prefetcher);
        }
    }

    public List<Table> tables() {
        return List.of(
                root,
                locations,
                skus,
                stocks,
                orders,
                pieces,
                keys,
                deadlines.heap(),
                deadlines.lanes(),
                chunks,
                tokens);
    }

    /** What the rows in use cost, with their index entries. Unlike {@link #memoryBytes} it falls again. */
    public long rowBytes() {
        return (long) orders.size() * (OrderRows.ROW_LENGTH + NamedTable.MAX_INDEX_BYTES_PER_ROW)
                + (long) pieces.size() * PieceRows.ROW_LENGTH
                + (long) keys.size() * Keys.BYTES_PER_KEY
                + (long) skus.size() * (SkuRows.ROW_LENGTH + NamedTable.MAX_INDEX_BYTES_PER_ROW)
                + (long) stocks.size() * StockRows.ROW_LENGTH
                + (long) chunks.size() * ChunkRows.ROW_LENGTH;
    }

    /** See {@link Arena#touchAheadOn}. */
    public void growWithHelpFrom(Executor executor) {
        arena.touchAheadOn(executor);
    }

    public long memoryBytes() {
        return arena.allocatedBytes();
    }

    /** Completes a state whose tables were just filled from a snapshot. */
    public void rebuildIndexes() {
        useSeed();
        for (Table table : tables()) {
            if (table instanceof NamedTable named) {
                named.rebuildIndex();
            }
        }
    }

    void useSeed() {
        hasher.seed(root.seed(Root.ROW));
    }

    @Override
    public void close() {
        arena.close();
    }
}
