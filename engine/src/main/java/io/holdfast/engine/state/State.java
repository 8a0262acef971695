package io.holdfast.engine.state;

import io.holdfast.engine.memory.Arena;
import io.holdfast.engine.memory.NamedTable;
import io.holdfast.engine.memory.Prefetcher;
import io.holdfast.engine.memory.Slab;
import io.holdfast.engine.memory.Table;
import io.holdfast.engine.memory.TextHasher;
import io.holdfast.protocol.codec.Text;
import java.util.List;
import java.util.function.Consumer;

/** All tables of one store. Owned by one thread, and unusable once closed. Each table may use those above it. */
public final class State implements AutoCloseable {
    public static final int SCHEMA_ID = RootRows.SCHEMA_ID;
    public static final int SCHEMA_VERSION = RootRows.SCHEMA_VERSION;
    public static final int PREFETCHES_A_MESSAGE = 4;

    private final Arena arena = new Arena();
    private final TextHasher hasher = new TextHasher();
    private final ChunkRows chunks = new ChunkRows(arena);
    private final Root root = new Root(arena);
    private final Settings settings = new Settings(arena);
    private final Tokens tokens = new Tokens(arena, chunks, hasher);
    private final Locations locations = new Locations(arena, chunks, hasher);
    private final Categories categories = new Categories(arena, chunks, hasher, settings);
    private final Skus skus = new Skus(arena, chunks, hasher);
    private final Stocks stocks = new Stocks(arena, skus, locations);
    private final Regions regions = new Regions(arena, chunks, hasher);
    private final Routes routes = new Routes(arena, chunks, hasher, locations);
    private final Catchments catchments = new Catchments(arena, chunks, hasher, skus, routes);
    private final Movements movements = new Movements(arena, this);
    private final Transfers transfers = new Transfers(arena, chunks, hasher, root);
    private final Margins margins = new Margins(arena, chunks, hasher);
    private final Returns returns = new Returns(arena, chunks, hasher);
    private final Orders orders = new Orders(arena, chunks, hasher, root);
    private final Pieces pieces = new Pieces(arena, skus, stocks, orders);
    private final Keys keys = new Keys(arena, chunks, hasher, root);
    private final Deadlines deadlines = new Deadlines(arena, orders);
    private final Unsettled unsettled = new Unsettled(skus);
    private final Claims claims = new Claims(arena, this);
    private final Alerts alerts = new Alerts(arena, chunks, root);
    private final Suppliers suppliers = new Suppliers(arena, chunks, hasher);
    private final Supplies supplies = new Supplies(arena, chunks, hasher, skus, stocks);
    private final Campaigns campaigns = new Campaigns(arena, chunks, hasher, settings);
    private final Accounts accounts = new Accounts(arena, chunks, hasher, this);
    private final Counters counters = new Counters(arena, chunks, hasher, root);
    private final Limits limits = new Limits(arena, chunks, hasher, this, counters);
    private final Charges charges = new Charges(arena, this);
    private final Losses losses = new Losses(arena);
    private final Cases cases = new Cases(arena, chunks, hasher, skus, losses);
    private final Templates templates = new Templates(arena, chunks);
    private final CheckResults checkResults = new CheckResults(arena, chunks, hasher);
    private final Gauges gauges = new Gauges(arena, this);
    private final TransferCounts transferCounts = new TransferCounts(arena, chunks, hasher, this);
    private final Watchlists watchlists = new Watchlists(this);
    private long nowMs;

    public Root root() {
        return root;
    }

    public Settings settings() {
        return settings;
    }

    public Tokens tokens() {
        return tokens;
    }

    public Locations locations() {
        return locations;
    }

    public Categories categories() {
        return categories;
    }

    public Skus skus() {
        return skus;
    }

    public Stocks stocks() {
        return stocks;
    }

    public Regions regions() {
        return regions;
    }

    public Routes routes() {
        return routes;
    }

    public Catchments catchments() {
        return catchments;
    }

    public Movements movements() {
        return movements;
    }

    public Transfers transfers() {
        return transfers;
    }

    public Margins margins() {
        return margins;
    }

    public Returns returns() {
        return returns;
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

    public Unsettled unsettled() {
        return unsettled;
    }

    public Claims claims() {
        return claims;
    }

    public Alerts alerts() {
        return alerts;
    }

    public Suppliers suppliers() {
        return suppliers;
    }

    public Supplies supplies() {
        return supplies;
    }

    public Campaigns campaigns() {
        return campaigns;
    }

    public Accounts accounts() {
        return accounts;
    }

    public Counters counters() {
        return counters;
    }

    public Limits limits() {
        return limits;
    }

    public Charges charges() {
        return charges;
    }

    public Losses losses() {
        return losses;
    }

    public Cases cases() {
        return cases;
    }

    public Templates templates() {
        return templates;
    }

    public CheckResults checkResults() {
        return checkResults;
    }

    public Gauges gauges() {
        return gauges;
    }

    public TransferCounts transferCounts() {
        return transferCounts;
    }

    public Watchlists watchlists() {
        return watchlists;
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
        return arena.tables();
    }

    /** What the rows in use cost, with their index entries. Unlike {@link #memoryBytes} it falls again. */
    public long rowBytes() {
        return arena.rowBytes()
                + (long) skus.size() * Long.BYTES
                + (long) (stocks.size() - skus.size()) * Stocks.MAX_INDEX_BYTES_PER_ROW;
    }

    /** See {@link Arena#touchAheadWith}. */
    public void growWithHelpFrom(Consumer<Slab> toucher) {
        arena.touchAheadWith(toucher);
    }

    public long memoryBytes() {
        return arena.allocatedBytes();
    }

    /** Completes a state whose tables were just filled from a snapshot of some time. */
    public void rebuildIndexes(long timeMs) {
        nowMs = timeMs;
        useSeed();
        settings.reload();
        locations.reload();
        stocks.rebuildIndex();
        skus.rebuildSignatures();
        alerts.recount();
        watchlists.rebuild();
        for (Table table : tables()) {
            if (table instanceof NamedTable named) {
                named.rebuildIndex();
            }
        }
    }

    void useSeed() {
        hasher.seed(root.seed(Root.ROW));
    }

    /** The time of the events that are being applied. */
    public long nowMs() {
        return nowMs;
    }

    void nowMs(long timeMs) {
        nowMs = timeMs;
    }

    @Override
    public void close() {
        arena.close();
    }
}
