package io.holdfast.replay.reconcile;

import io.holdfast.engine.ledger.LedgerNames;
import io.holdfast.engine.state.OrderMark;
import io.holdfast.protocol.message.OrderState;
import io.holdfast.replay.playback.OrderFacts;
import io.holdfast.replay.reconcile.Differences.Kind;
import io.holdfast.replay.reconcile.Differences.Subject;
import io.holdfast.replay.reconcile.OrderExport.Stage;
import io.holdfast.tables.Words;
import java.io.IOException;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;

/** Compares the shop's orders with the ledger's. One that ended with nothing sold may be absent from either. */
final class OrderCheck {
    private final OrderExport export;
    private final RecordedOrders recorded;
    private final LedgerNames names;
    private final Differences differences;
    private final Map<String, String> unlisted;
    private final Set<String> respelled = new HashSet<>();
    private long newestListedMs;

    OrderCheck(OrderExport export, RecordedOrders recorded, LedgerNames names, Differences differences) {
        this.export = export;
        this.recorded = recorded;
        this.names = names;
        this.differences = differences;
        unlisted = Differences.byLikeness(
                recorded.atMoment.keySet().stream().filter(order -> !export.orders.containsKey(order)));
    }

    void run() throws IOException {
        if (export.orders.keySet().stream().noneMatch(recorded::hasHeardOf)) {
            Map.Entry<String, OrderExport.Entry> first =
                    export.orders.entrySet().iterator().next();
            throw ExportRows.strange(export.file, "order", first.getKey(), first.getValue().line);
        }
        export.orders.forEach((order, listed) -> {
            RecordedOrders.Entry entry = recorded.atMoment.get(order);
            if (entry != null && !listed.later) {
                newestListedMs = Math.max(newestListedMs, entry.placedAt == RecordedOrders.NEVER ? 0 : entry.placedAt);
                compare(order, listed, entry);
            } else if (!listed.later && listed.stage != Stage.ENDED && listed.stage != Stage.REFUNDED) {
                reportUnknown(order, listed);
            }
        });
        recorded.atMoment.forEach((order, entry) -> {
            if (recorded.ofOrders.covers(entry.placedAt)
                    && !entry.facts.hasEnded()
                    && !export.orders.containsKey(order)
                    && !respelled.contains(order)) {
                differences.add(
                        Kind.ORDER_NOT_IN_EXPORT,
                        Subject.ofOrder(order, 0),
                        entry.facts.state().name(),
                        "",
                        whyUnlisted(entry));
            }
        });
    }

    private void reportUnknown(String order, OrderExport.Entry listed) {
        String alike = unlisted.get(Differences.likeness(order));
        if (alike != null) {
            respelled.add(alike);
        }
        differences.add(
                Kind.ORDER_NOT_IN_LEDGER,
                Subject.ofOrder(order, listed.line),
                "",
                Objects.toString(listed.stage, ""),
                recorded.later(order, state -> true)
                        .orElse(
                                alike != null
                                        ? "Spelling: the ledger has " + Words.quote(alike) + ", which the export lacks."
                                        : "The shop took the order without a reserve, or although it was refused. No stock is set aside for it."));
    }

    private String whyUnlisted(RecordedOrders.Entry entry) {
        String placed = "It was placed at " + Differences.time(entry.placedAt);
        if (entry.placedAt > newestListedMs) {
            return placed + ", after every order in the export, which may have been taken before then.";
        }
        return placed
                + (entry.facts.has(OrderMark.PAID)
                        ? " and confirmed. The shop has lost it, or the export leaves it out."
                        : ". The checkout probably failed after its reserve; the hold will expire.");
    }

    private void compare(String order, OrderExport.Entry listed, RecordedOrders.Entry entry) {
        Stage stage = listed.stage;
        OrderFacts facts = entry.facts;
        boolean endedInPart = facts.state() == OrderState.SHIPPED
                && ((stage == Stage.REFUNDED && entry.returned)
                        || ((stage == Stage.ENDED || stage == Stage.REFUNDED) && facts.has(OrderMark.CANCELLED)));
        if (stage != null && !fits(stage, facts.state()) && !endedInPart) {
            differences.add(
                    Kind.ORDER_STATUS,
                    Subject.ofOrder(order, listed.line),
                    facts.state().name(),
                    stage.name(),
                    recorded.later(order, state -> fits(stage, state)).orElseGet(() -> whyStatus(stage, entry)));
        }
        if (!listed.units.isEmpty() && !facts.hasEnded() && !facts.has(OrderMark.CANCELLED)) {
            compareUnits(order, listed, entry);
        }
    }

    private boolean fits(Stage stage, OrderState state) {
        return switch (stage) {
            case UNPAID -> state == OrderState.HELD || state == OrderState.WAITLISTED;
            case PAID -> state == OrderState.CONFIRMED || (state == OrderState.SHIPPED && !export.tellsShipping);
            case SHIPPED -> state == OrderState.SHIPPED;
            case ENDED, REFUNDED -> state == OrderState.CANCELLED || state == OrderState.EXPIRED;
        };
    }

    private static String whyStatus(Stage stage, RecordedOrders.Entry entry) {
        OrderFacts facts = entry.facts;
        String since = entry.stateSince == 0 ? "" : " at " + Differences.time(entry.stateSince);
        if (facts.hasEnded()) {
            String end = facts.state() == OrderState.CANCELLED
                    ? "It was cancelled"
                    : entry.stoppedForLoss ? "Stop-loss ended its hold" : "Its hold expired";
            return end
                    + since
                    + switch (stage) {
                        case UNPAID -> ", and the shop has not closed the order.";
                        case SHIPPED -> ", and the parcel left anyway. Record it with ship and occurredAt.";
                        default ->
                            facts.has(OrderMark.PAYMENT_REFUSED)
                                    ? ", and the shop kept the order although its confirm was refused."
                                    : ", and the shop takes it for paid. It has no stock.";
                    };
        }
        return switch (stage) {
            case ENDED, REFUNDED ->
                facts.state() == OrderState.SHIPPED
                        ? "It shipped" + since + ", and no return is recorded."
                        : "The cancel never reached the ledger, so the order still has its units or its place.";
            case UNPAID ->
                "It became " + facts.state() + since + ". The shop missed the payment, or the export is older.";
            case PAID ->
                facts.state() == OrderState.SHIPPED
                        ? "It shipped" + since + ". The shop missed that, or the export is older."
                        : "The confirm never reached the ledger, so the order will expire.";
            case SHIPPED ->
                facts.state() == OrderState.CONFIRMED
                        ? "The ship never reached the ledger, so its units still count as on hand."
                        : "Neither the confirm nor the ship reached the ledger.";
        };
    }

    private void compareUnits(String order, OrderExport.Entry listed, RecordedOrders.Entry entry) {
        Map<String, Long> own = new TreeMap<>();
        entry.facts.units().forEach((sku, units) -> own.put(names.sku(sku), units));
        Map<String, String> lacking =
                Differences.byLikeness(own.keySet().stream().filter(sku -> !listed.units.containsKey(sku)));
        Set<String> skus = new LinkedHashSet<>(listed.units.keySet());
        skus.addAll(own.keySet());
        for (String sku : skus) {
            long ledger = own.getOrDefault(sku, 0L);
            long exported = listed.units.getOrDefault(sku, 0L);
            String alike = ledger == 0 ? lacking.get(Differences.likeness(sku)) : null;
            if (ledger != exported) {
                String cause = alike != null
                        ? "Spelling: the ledger's order has " + Words.quote(alike) + "."
                        : whyUnits(entry, exported > ledger, listed.repeated.contains(sku));
                differences.add(Kind.ORDER_QUANTITY, new Subject(order, sku, "", listed.line), ledger, exported, cause);
            }
        }
    }

    private static String whyUnits(RecordedOrders.Entry entry, boolean exportHasMore, boolean repeated) {
        if (exportHasMore && repeated) {
            return "The export has this line more than once.";
        } else if (exportHasMore && entry.facts.has(OrderMark.UNITS_CANCELLED)) {
            return "Units were cancelled in the ledger, and the shop still counts them.";
        } else if (entry.amended) {
            return "The order was amended in the ledger, and the shop has other lines.";
        }
        return exportHasMore
                ? "The shop added units without an amend, or the reserve was filled only in part."
                : "The shop removed units without an amend or a cancel.";
    }
}
