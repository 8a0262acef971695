package io.holdfast.replay.mirror;

import io.holdfast.engine.event.OrderCancelledView;
import io.holdfast.engine.ledger.Fact;
import io.holdfast.engine.ledger.LedgerNames;
import io.holdfast.engine.ledger.Posting;
import io.holdfast.engine.ledger.Postings;
import io.holdfast.engine.ledger.Sums;
import io.holdfast.engine.ledger.Totals;
import io.holdfast.engine.memory.Table;
import io.holdfast.engine.state.OrderMark;
import io.holdfast.engine.state.State;
import io.holdfast.protocol.codec.Absent;
import io.holdfast.protocol.codec.View;
import io.holdfast.replay.playback.OrderFacts;
import io.holdfast.replay.playback.Playback;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/** The rows that events have made or changed since the last transaction. */
final class Changes {
    final List<List<Object>> ledger = new ArrayList<>();
    final Map<String, List<Object>> orders = new HashMap<>();

    /** Cancels of ids that the engine did not know. It may have forgotten the order, whose row must then stay. */
    final Map<String, List<Object>> strayCancels = new HashMap<>();

    private final Playback playback;
    private final State state;
    private final LedgerNames names;
    private final Sums sums = new Sums();
    private final BitSet changedShelves = new BitSet();
    private final BitSet changedAccounts = new BitSet();
    private final Postings postings = new Postings(this::post);
    private long sequence;
    private long timeMs;
    private long entry;

    /** Unless the tables {@code haveState} already, all that the playback begins with is a change. */
    Changes(Playback playback, boolean haveState) {
        this.playback = playback;
        state = playback.state();
        names = playback.names();
        sequence = playback.position().sequence();
        timeMs = playback.position().timeMs();
        (haveState ? new Postings(sums::add) : postings).bringForward(state);
        for (int order = 1; !haveState && order < state.orders().rowLimit(); order++) {
            if (state.orders().isUsed(order)) {
                noteOrder(order, false);
            }
        }
    }

    void observe(View event) {
        sequence++;
        timeMs = state.nowMs();
        entry = 0;
        postings.read(event);
        int order = OrderFacts.changedBy(event, state);
        if (order != Table.NONE) {
            noteOrder(order, event instanceof OrderCancelledView);
        }
    }

    int size() {
        return ledger.size() + orders.size() + strayCancels.size();
    }

    List<List<Object>> stock() {
        return balances(sums.shelves(), changedShelves, names::location);
    }

    List<List<Object>> accounts() {
        return balances(sums.accounts(), changedAccounts, names::campaign);
    }

    void clear() {
        ledger.clear();
        orders.clear();
        strayCancels.clear();
        changedShelves.clear();
        changedAccounts.clear();
    }

    private void post(Posting posting) {
        sums.add(posting);
        enter(posting, sums.shelves(), posting.location(), changedShelves);
        enter(posting, sums.accounts(), posting.campaign(), changedAccounts);
    }

    private void enter(Posting posting, Totals totals, int place, BitSet changed) {
        for (Fact fact : totals.facts()) {
            long units = posting.change(fact);
            if (units != 0) {
                int row = totals.row(posting.sku(), place);
                long after = totals.get(row, fact);
                changed.set(row);
                ledger.add(List.of(
                        sequence,
                        ++entry,
                        timeMs,
                        playback.actor(),
                        posting.reason().name(),
                        names.sku(posting.sku()),
                        names.location(posting.location()),
                        names.campaign(posting.campaign()),
                        posting.order().toString(),
                        posting.reference().toString(),
                        SqlTable.columnOf(fact),
                        units,
                        after - units,
                        after));
            }
        }
    }

    private void noteOrder(int order, boolean byCancel) {
        String id = state.orders().name(order).toString();
        OrderFacts facts = OrderFacts.of(state, order);
        List<Object> row = List.of(
                id,
                facts.state().name(),
                facts.has(OrderMark.PAID) ? 1L : 0L,
                facts.held(),
                facts.committed(),
                facts.shipped(),
                facts.unbacked(),
                facts.deadline() == Absent.LONG ? "" : facts.deadline(),
                sequence,
                timeMs);
        if (byCancel && !facts.reserved()) {
            strayCancels.putIfAbsent(id, row);
        } else {
            orders.put(id, row);
        }
    }

    private List<List<Object>> balances(Totals totals, BitSet changed, IntFunction<String> places) {
        return changed.stream()
                .mapToObj(row -> Stream.<Object>concat(
                                Stream.of(names.sku(totals.sku(row)), places.apply(totals.other(row))),
                                totals.facts().stream().map(fact -> totals.get(row, fact)))
                        .toList())
                .toList();
    }
}
