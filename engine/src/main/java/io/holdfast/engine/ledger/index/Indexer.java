package io.holdfast.engine.ledger.index;

import io.holdfast.engine.event.CampaignChangedView;
import io.holdfast.engine.event.CategoryDeclaredView;
import io.holdfast.engine.event.EventView;
import io.holdfast.engine.event.LimitCreatedView;
import io.holdfast.engine.event.LocationDeclaredView;
import io.holdfast.engine.event.RegionDeclaredView;
import io.holdfast.engine.event.SkuDeclaredView;
import io.holdfast.engine.ledger.Postings;
import io.holdfast.engine.state.State;
import io.holdfast.journal.JournalRecord;
import io.holdfast.protocol.codec.Output;
import io.holdfast.protocol.codec.Text;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Turns records into entries. A block is the fewest whole records that have {@link #BLOCK_EVENTS} events, and is named
 * by its first sequence. An entry says in which block to look, or what a block did to a balance.
 */
final class Indexer {
    static final int BLOCK_EVENTS = 2048;

    private final IndexKeys keys;
    private final Tail tail;
    private final Changes changes = new Changes();
    private final Postings postings = new Postings(changes::add);
    private final Events events = new Events();
    private final Output value = new Output();
    private long block;
    private long last;
    private long recentOrder;

    Indexer(IndexKeys keys, Tail tail) {
        this.keys = keys;
        this.tail = tail;
    }

    void restart(long after) {
        tail.restart(after);
        last = after;
        beginBlock();
    }

    /** The last event that it has read. */
    long last() {
        return last;
    }

    /** The block that is not yet complete. What it does to balances is in no entry yet. */
    long openBlock() {
        return block;
    }

    /** Enters the state that a journal begins after, as a block before the first. */
    void bringForward(State state) {
        block = last;
        Map.of(
                        Kind.SKU,
                        state.skus(),
                        Kind.LOCATION,
                        state.locations(),
                        Kind.CAMPAIGN,
                        state.campaigns(),
                        Kind.CATEGORY,
                        state.categories(),
                        Kind.REGION,
                        state.regions(),
                        Kind.LIMIT,
                        state.limits())
                .forEach((kind, table) ->
                        IntStream.range(1, table.rowLimit()).forEach(row -> declare(kind, row, table.name(row))));
        postings.bringForward(state);
        endBlock();
    }

    /** Returns whether the record ends its block. */
    boolean read(JournalRecord record) {
        for (events.of(record); events.next(); ) {
            if (!events.isPlumbing()) {
                read(events.view());
            }
        }
        last = record.lastSequence();
        boolean ends = last - block + 1 >= BLOCK_EVENTS;
        if (ends) {
            endBlock();
        }
        return ends;
    }

    private void read(EventView event) {
        postings.read(event);
        if (!event.order().isEmpty()) {
            long key = keys.order(event.order());
            if (key != recentOrder) {
                recentOrder = key;
                value.clear();
                tail.add(key, block, value);
            }
        } else if (event instanceof SkuDeclaredView declared) {
            declare(Kind.SKU, declared.sku(), declared.name());
        } else if (event instanceof LocationDeclaredView declared) {
            declare(Kind.LOCATION, declared.location(), declared.name());
        } else if (event instanceof CampaignChangedView changed) {
            declare(Kind.CAMPAIGN, changed.campaign(), changed.name());
        } else if (event instanceof CategoryDeclaredView declared) {
            declare(Kind.CATEGORY, declared.category(), declared.name());
        } else if (event instanceof RegionDeclaredView declared) {
            declare(Kind.REGION, declared.region(), declared.name());
        } else if (event instanceof LimitCreatedView created) {
            declare(Kind.LIMIT, created.limit(), created.name());
        }
    }

    private void declare(Kind kind, int number, Text name) {
        value.clear();
        Packed.put(value, kind.id(number));
        value.put(name.bytes(), name.offset(), name.length());
        tail.add(keys.name(kind.id(number)), block, value);
        if (kind == Kind.SKU) {
            tail.add(keys.skuNamed(name), block, value);
        }
    }

    private void endBlock() {
        for (int i = 0; i < changes.size(); i++) {
            value.clear();
            changes.pack(i, value);
            tail.add(keys.changes(changes.sku(i)), block, value);
        }
        beginBlock();
    }

    private void beginBlock() {
        changes.clear();
        block = last + 1;
        recentOrder = 0;
    }
}
