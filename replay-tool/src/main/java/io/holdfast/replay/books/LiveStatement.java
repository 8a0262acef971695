package io.holdfast.replay.books;

import io.holdfast.engine.ledger.index.IndexAccess;
import io.holdfast.engine.ledger.index.LedgerPeriod;
import io.holdfast.protocol.Holdfast;
import io.holdfast.protocol.message.ListIndicators;
import io.holdfast.protocol.message.ListShelves;
import io.holdfast.protocol.message.Status;
import io.holdfast.replay.playback.Period;
import java.io.Closeable;
import java.io.IOException;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;

/**
 * A running engine's {@link Statement}, from its index. It rebuilds no state, and takes the SKUs a batch at a time, oldest
 * first, so its memory does not follow the store's size.
 */
public final class LiveStatement implements Closeable {
    private static final int SKUS_A_BATCH = 32_768;

    private final LedgerPeriod ledger;
    private final Scope scope;
    private final boolean movedOnly;
    private final int lastSku;
    private final int firstSku;

    private LiveStatement(LedgerPeriod ledger, Scope scope, boolean movedOnly, int firstSku, int lastSku) {
        this.ledger = ledger;
        this.scope = scope;
        this.movedOnly = movedOnly;
        this.firstSku = firstSku;
        this.lastSku = lastSku;
    }

    /**
     * Of all that {@code shop} has acknowledged by now.
     *
     * @param movedOnly whether to leave out the balances that the period did not move
     * @throws RefusedException if the scope names what the store does not have
     */
    public static LiveStatement open(Holdfast shop, IndexAccess index, Period period, Scope scope, boolean movedOnly)
            throws IOException {
        checkNames(shop, scope);
        Status status = shop.getStatus().value();
        LedgerPeriod ledger = new LedgerPeriod(index, status.sequence());
        try {
            ledger.narrow(period.from(), period.to());
            int only = scope.sku().isPresent() ? ledger.skuNamed(scope.sku().get()) : 0;
            return new LiveStatement(
                    ledger, scope, movedOnly, Math.max(only, 1), only == 0 ? (int) status.skus() : only);
        } catch (IOException | RuntimeException e) {
            ledger.close();
            throw e;
        }
    }

    public List<String> columns() {
        return Statement.columns(scope);
    }

    /** That of the period's last event. */
    public long sequence() {
        return ledger.last();
    }

    /** Gives out the entries of at most {@code limit} SKUs after a cursor, or 0. Returns the next cursor, unless that was all. */
    public OptionalInt read(int cursor, int limit, Statement.Entries entries) throws IOException {
        BitSet skus = candidates((int) Math.min(Math.max(cursor + 1L, firstSku), lastSku + 1L), limit);
        OptionalInt beyond = skus.stream().skip(limit).findFirst();
        beyond.ifPresent(sku -> skus.clear(sku, skus.length()));
        // Used again, since large garbage brings full collections, which stop the engine too.
        Statement batch = new Statement(scope, ledger);
        while (!skus.isEmpty()) {
            int[] some = skus.stream().limit(SKUS_A_BATCH).toArray();
            skus.clear(0, some[some.length - 1] + 1);
            batch.clear();
            ledger.read(some, batch::open, batch::move);
            batch.giveOut(Comparator.comparingInt(Integer::intValue), movedOnly, entries);
        }
        return beyond.isPresent() ? OptionalInt.of(beyond.getAsInt() - 1) : OptionalInt.empty();
    }

    @Override
    public void close() throws IOException {
        ledger.close();
    }

    /** The SKUs from one on that may have entries. It may lack those beyond the first {@code limit + 1}. */
    private BitSet candidates(int from, int limit) throws IOException {
        BitSet skus = new BitSet();
        int end = (int) Math.min(from + 1L + limit, lastSku + 1L);
        if (movedOnly && firstSku < lastSku) {
            int[] unseen = {end - from};
            ledger.scan(
                    posting -> {
                        int sku = posting.sku();
                        if (sku >= from && sku <= lastSku && !skus.get(sku) && scope.covers(posting, ledger)) {
                            skus.set(sku);
                            unseen[0] -= sku < end ? 1 : 0;
                        }
                    },
                    () -> unseen[0] == 0);
        } else {
            skus.set(from, end);
        }
        return skus;
    }

    private static void checkNames(Holdfast shop, Scope scope) {
        scope.sku().ifPresent(sku -> shop.getStock(sku).value());
        if (scope.by() == Scope.By.CAMPAIGN) {
            scope.place()
                    .ifPresent(name -> shop.call(
                                    ListIndicators.of().withCampaign(name).withLimit(1))
                            .value());
        } else {
            scope.place()
                    .ifPresent(name -> shop.call(
                                    ListShelves.of().withLocation(name).withLimit(1))
                            .value());
        }
    }
}
