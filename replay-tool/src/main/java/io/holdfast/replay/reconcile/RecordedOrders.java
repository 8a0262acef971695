package io.holdfast.replay.reconcile;

import io.holdfast.engine.event.OrderAmendedView;
import io.holdfast.engine.event.OrderConfirmedView;
import io.holdfast.engine.event.OrderExpiredView;
import io.holdfast.engine.event.OrderReservedView;
import io.holdfast.engine.event.UnitsReturnedView;
import io.holdfast.engine.memory.Table;
import io.holdfast.engine.state.State;
import io.holdfast.protocol.codec.View;
import io.holdfast.protocol.message.OrderState;
import io.holdfast.replay.playback.OrderFacts;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** The ledger's side of the orders. It keeps those that an export names and those of the exports' period, not all. */
final class RecordedOrders {
    static final long NEVER = Long.MAX_VALUE;

    /** An order at the moment of comparison. */
    static final class Entry {
        OrderFacts facts;
        long placedAt = NEVER;
        long paidAt = NEVER;
        long stateSince;
        boolean returned;
        boolean amended;
        boolean stoppedForLoss;

        Entry(OrderFacts facts, long nowMs) {
            this.facts = facts;
            stateSince = nowMs;
        }
    }

    /** Where an export's period begins: as given, or with the day of the first order in it. */
    final class Start {
        private final Predicate<String> names;
        private long fromMs;

        Start(Predicate<String> names, long fromMs) {
            this.names = names;
            this.fromMs = fromMs;
        }

        long fromMs() {
            return fromMs;
        }

        boolean covers(long timeMs) {
            return timeMs != NEVER && timeMs >= fromMs;
        }

        private void meet(String order) {
            if (fromMs == NEVER && names.test(order)) {
                fromMs = dayStartMs;
            }
        }
    }

    final Map<String, Entry> atMoment = new LinkedHashMap<>();
    final Start ofOrders;
    final Start ofPayments;

    private final Map<String, Map<OrderState, Long>> afterMoment = new HashMap<>();
    private final State state;
    private final ZoneId zone;
    private final Set<String> ordered;
    private final Map<String, PaymentExport.Entry> paid;

    // Orders that belong to a period only if it turns out to begin today.
    private final Set<String> onProbation = new HashSet<>();
    private long dayStartMs;
    private long dayEndMs = Long.MIN_VALUE;

    RecordedOrders(
            State state,
            Set<String> ordered,
            Map<String, PaymentExport.Entry> paid,
            Optional<Instant> from,
            ZoneId zone) {
        this.state = state;
        this.ordered = ordered;
        this.paid = paid;
        this.zone = zone;
        long fromMs = from.map(Instant::toEpochMilli).orElse(NEVER);
        ofOrders = new Start(ordered::contains, fromMs);
        ofPayments = new Start(order -> paid.containsKey(order) && paid.get(order).payments > 0, fromMs);
        // A recovered store begins with orders.
        for (int row = 1; row < state.orders().rowLimit(); row++) {
            if (state.orders().isUsed(row) && isNamed(state.orders().name(row).toString())) {
                atMoment.put(state.orders().name(row).toString(), new Entry(OrderFacts.of(state, row), 0));
            }
        }
    }

    void observe(View event) {
        int row = OrderFacts.changedBy(event, state);
        if (event instanceof UnitsReturnedView back) {
            // The engine may have forgotten the order by then.
            Optional.ofNullable(atMoment.get(back.order().toString())).ifPresent(entry -> entry.returned = true);
        }
        if (row == Table.NONE) {
            return;
        }
        long nowMs = state.nowMs();
        turnDay(nowMs);
        String order = state.orders().name(row).toString();
        OrderFacts facts = OrderFacts.of(state, row);
        Entry entry = atMoment.get(order);
        if (entry != null && !facts.reserved()) {
            // A cancel that came after the engine forgot the order changes nothing of it.
            return;
        }
        if (entry == null || event instanceof OrderReservedView) {
            entry = new Entry(facts, nowMs);
            atMoment.put(order, entry);
            if (!isNamed(order) && nowMs < Math.min(ofOrders.fromMs, ofPayments.fromMs)) {
                onProbation.add(order);
            }
        }
        entry.stateSince = entry.facts.state() == facts.state() ? entry.stateSince : nowMs;
        entry.facts = facts;
        note(order, entry, event);
    }

    /** What happened next tells an export that was taken late from one that is wrong. */
    void observeLater(View event) {
        int row = OrderFacts.changedBy(event, state);
        String order = row == Table.NONE ? "" : state.orders().name(row).toString();
        if (isNamed(order)) {
            afterMoment
                    .computeIfAbsent(order, unused -> new EnumMap<>(OrderState.class))
                    .putIfAbsent(state.orders().state(row), state.nowMs());
        }
    }

    /** The cause, if the order came to such a state soon after the moment. */
    Optional<String> later(String order, Predicate<OrderState> fits) {
        return afterMoment.getOrDefault(order, Map.of()).entrySet().stream()
                .filter(change -> fits.test(change.getKey()))
                .min(Map.Entry.comparingByValue())
                .map(change -> "Timing: the ledger has it " + change.getKey() + " at "
                        + Differences.time(change.getValue()) + ", after the moment compared.");
    }

    private void note(String order, Entry entry, View event) {
        if (event instanceof OrderReservedView) {
            entry.placedAt = state.nowMs();
            ofOrders.meet(order);
        } else if (event instanceof OrderConfirmedView) {
            entry.paidAt = state.nowMs();
            ofPayments.meet(order);
        }

        entry.amended |= event instanceof OrderAmendedView;
        entry.stoppedForLoss |= event instanceof OrderExpiredView expired && expired.stopLoss();
    }

    private void turnDay(long nowMs) {
        if (nowMs >= dayEndMs) {
            if (Math.min(ofOrders.fromMs, ofPayments.fromMs) >= dayEndMs) {
                onProbation.forEach(atMoment::remove);
            }
            onProbation.clear();
            LocalDate day = Instant.ofEpochMilli(nowMs).atZone(zone).toLocalDate();
            dayStartMs = day.atStartOfDay(zone).toInstant().toEpochMilli();
            dayEndMs = day.plusDays(1).atStartOfDay(zone).toInstant().toEpochMilli();
        }
    }

    private boolean isNamed(String order) {
        return ordered.contains(order) || paid.containsKey(order);
    }

    boolean hasHeardOf(String order) {
        return atMoment.containsKey(order) || afterMoment.containsKey(order);
    }
}
