package io.holdfast.engine.ledger.history;

import io.holdfast.engine.event.CaseClosedView;
import io.holdfast.engine.event.CaseOpenedView;
import io.holdfast.engine.event.CompensationOrderedView;
import io.holdfast.engine.event.EventView;
import io.holdfast.engine.event.LimitsChargedView;
import io.holdfast.engine.event.OrderReroutedView;
import io.holdfast.engine.event.ParcelSettledView;
import io.holdfast.engine.event.RefundDueView;
import io.holdfast.engine.ledger.Fact;
import io.holdfast.engine.ledger.Posting;
import io.holdfast.engine.ledger.Postings;
import io.holdfast.engine.ledger.index.Blocks;
import io.holdfast.engine.ledger.index.Changes;
import io.holdfast.engine.ledger.index.Events;
import io.holdfast.engine.ledger.index.Kind;
import io.holdfast.engine.ledger.index.LedgerIndex;
import io.holdfast.engine.ledger.index.SkuTrail;
import io.holdfast.engine.rules.decision.Scan;
import io.holdfast.protocol.RefusedException;
import io.holdfast.protocol.codec.Absent;
import io.holdfast.protocol.codec.RecordValues;
import io.holdfast.protocol.codec.Text;
import io.holdfast.protocol.message.GetHistory;
import io.holdfast.protocol.message.History;
import io.holdfast.protocol.message.LedgerEntry;
import io.holdfast.protocol.message.Result;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One page of the history of an order or a SKU. */
public final class HistoryReader {
    /** A cursor is an event's sequence, and in these low bits the number of an entry among that event's. */
    private static final int ROW_BITS = 16;

    private static final int KEPT_TRAILS = 256;

    private final LedgerIndex index;
    private final Blocks blocks;
    private final long last;
    private final Text order;
    private final int sku;
    private final boolean newestFirst;
    private final long from;
    private final int limit;
    private final Postings postings = new Postings(this::post);
    private final Map<Integer, SkuTrail> trails = new HashMap<>();
    private final Changes changes = new Changes();
    private final ArrayDeque<Row> blockRows = new ArrayDeque<>();
    private final List<Row> rows = new ArrayList<>();
    private Events event = new Events();
    private long block;
    private boolean concerned;
    private int row;

    /** An entry, but for its names. {@code before} counts from the start of its block. */
    private record Row(
            long block,
            long position,
            long timeMs,
            String actor,
            String reason,
            String order,
            String reference,
            int sku,
            int location,
            int campaign,
            long units,
            @Nullable Fact fact,
            int place,
            long before,
            long change) {}

    private HistoryReader(LedgerIndex index, Blocks blocks, long last, GetHistory query, int sku) {
        this.index = index;
        this.blocks = blocks;
        this.last = last;
        this.sku = sku;
        order = RecordValues.encode("order", query.order());
        newestFirst = Boolean.TRUE.equals(query.newestFirst());
        from = Objects.requireNonNullElse(query.cursor(), newestFirst ? Long.MAX_VALUE : 0L);
        limit = Objects.requireNonNullElse(query.limit(), Scan.DEFAULT_PAGE_SIZE);
    }

    /**
     * Reads the events up to {@code last}.
     *
     * @throws RefusedException if the query names nothing that the ledger knows
     */
    public static History read(LedgerIndex index, GetHistory query, long last) throws IOException {
        if ((query.order() == null) == (query.sku() == null)) {
            throw new RefusedException(Result.INVALID, "give either order or sku");
        }
        int sku = query.sku() == null ? 0 : skuNamed(index, Text.of(query.sku()), last);
        try (Blocks blocks = new Blocks(index)) {
            History page = new HistoryReader(index, blocks, last, query, sku).page();
            if (sku == 0 && query.cursor() == null && page.entries().isEmpty()) {
                throw new RefusedException(Result.UNKNOWN_ORDER, Result.UNKNOWN_ORDER.description());
            }
            return page;
        }
    }

    static int skuNamed(LedgerIndex index, Text name, long last) throws IOException {
        int sku = index.skuNamed(name, last);
        if (sku == 0) {
            throw new RefusedException(Result.UNKNOWN_SKU, Result.UNKNOWN_SKU.description());
        }
        return sku;
    }

    /** Looks for one entry more than the page holds, whose position is the cursor. */
    private History page() throws IOException {
        long[] found = sku == 0 ? index.blocksOf(order, last) : index.blocksOf(sku, last);
        int first = Arrays.binarySearch(found, from >>> ROW_BITS);
        first = first >= 0 ? first : Math.max(-first - 2, 0);
        for (int i = first; i >= 0 && i < found.length && rows.size() <= limit; i += newestFirst ? -1 : 1) {
            readBlock(found[i]);
        }
        List<LedgerEntry> entries = new ArrayList<>();
        for (Row each : rows.subList(0, Math.min(rows.size(), limit))) {
            entries.add(entry(each));
        }
        return new History(rows.size() > limit ? rows.get(limit).position() : null, entries);
    }

    private void readBlock(long first) throws IOException {
        block = first;
        changes.clear();
        blocks.read(first, last, this::read);
        while (!blockRows.isEmpty()) {
            rows.add(newestFirst ? blockRows.removeLast() : blockRows.removeFirst());
        }
    }

    private void read(Events next) {
        EventView view = next.view();
        event = next;
        concerned = sku == 0 && OrderLife.concerns(view, order);
        row = 0;
        postings.read(view);
        if (concerned && row == 0 && !(view instanceof LimitsChargedView || view instanceof OrderReroutedView)) {
            note(view);
        }
    }

    private void post(Posting posting) {
        if (concerned || posting.sku() == sku) {
            int before = row;
            for (Fact fact : Fact.ALL) {
                if (posting.change(fact) != 0) {
                    enter(posting, fact);
                }
            }
            if (row == before) {
                enter(posting, null);
            }
        }
        if (sku == 0 || posting.sku() == sku) {
            changes.add(posting);
        }
    }

    private void enter(Posting posting, @Nullable Fact fact) {
        if (isWanted()) {
            int place = fact == null ? 0 : Changes.placeOf(posting, fact);
            keep(new Row(
                    block,
                    position(),
                    event.timeMs(),
                    event.actor().toString(),
                    posting.reason().name(),
                    posting.order().toString(),
                    posting.reference().toString(),
                    posting.sku(),
                    posting.location(),
                    posting.campaign(),
                    posting.units(),
                    fact,
                    place,
                    fact == null ? 0 : changes.get(posting.sku(), place, fact),
                    fact == null ? 0 : posting.change(fact)));
        }
        row++;
    }

    /** A step in an order's life that moves no units. Its reason is the event's name. */
    private void note(EventView view) {
        if (view instanceof RefundDueView refund) {
            note(view, refund.sku(), refund.quantity(), Text.ABSENT);
        } else if (view instanceof CompensationOrderedView compensation) {
            note(view, compensation.sku(), compensation.units(), Text.ABSENT);
        } else if (view instanceof CaseOpenedView opened) {
            note(view, opened.sku(), opened.units(), Text.ABSENT);
        } else if (view instanceof CaseClosedView closed) {
            note(view, closed.sku(), Absent.LONG, closed.note());
        } else {
            note(view, 0, Absent.LONG, view instanceof ParcelSettledView parcel ? parcel.replacement() : Text.ABSENT);
        }
    }

    private void note(EventView view, int ofSku, long units, Text reference) {
        if (isWanted()) {
            String reason = view.getClass()
                    .getSimpleName()
                    .replaceAll("^Order|View$", "")
                    .replaceAll("(?<=.)(?=[A-Z])", "_");
            keep(new Row(
                    block,
                    position(),
                    event.timeMs(),
                    event.actor().toString(),
                    reason.toUpperCase(Locale.ROOT),
                    order.toString(),
                    reference.toString(),
                    ofSku,
                    0,
                    0,
                    units,
                    null,
                    0,
                    0,
                    0));
        }
    }

    private long position() {
        return event.sequence() << ROW_BITS | row;
    }

    private boolean isWanted() {
        return newestFirst ? position() <= from : position() >= from && blockRows.size() <= limit;
    }

    private void keep(Row wanted) {
        blockRows.addLast(wanted);
        if (blockRows.size() > limit + 1) {
            blockRows.removeFirst();
        }
    }

    private SkuTrail trail(int number) throws IOException {
        SkuTrail trail = trails.get(number);
        if (trail == null) {
            trail = index.trailOf(number, last);
            if (trails.size() < KEPT_TRAILS) {
                trails.put(number, trail);
            }
        }
        return trail;
    }

    private LedgerEntry entry(Row of) throws IOException {
        Fact fact = of.fact();
        long before = fact == null
                ? 0
                : of.before() + trail(of.sku()).openingOf(of.block()).get(of.sku(), of.place(), fact);
        return new LedgerEntry(
                of.position() >>> ROW_BITS,
                Instant.ofEpochMilli(of.timeMs()),
                present(of.actor()),
                of.reason(),
                present(of.order()),
                present(of.reference()),
                present(index.name(Kind.SKU, of.sku(), last)),
                present(index.name(Kind.LOCATION, of.location(), last)),
                present(index.name(Kind.CAMPAIGN, of.campaign(), last)),
                of.units() == Absent.LONG ? null : of.units(),
                fact == null ? null : fact.label(),
                fact == null ? null : before,
                fact == null ? null : before + of.change());
    }

    private static @Nullable String present(String text) {
        return text.isEmpty() ? null : text;
    }
}
