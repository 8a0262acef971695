package io.holdfast.engine.model;

import io.holdfast.protocol.message.AlertEntry;
import io.holdfast.protocol.message.AlertKind;
import io.holdfast.protocol.message.Mode;
import io.holdfast.protocol.message.OrderLine;
import io.holdfast.protocol.message.OrderState;
import io.holdfast.protocol.message.Reserve;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.message.Risk;
import io.holdfast.protocol.message.Shortage;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToIntFunction;

/** What {@link NaiveShop} knows, and the figures that it counts afresh from that. */
abstract class NaiveBooks {
    static final String MAIN = "main";
    static final String STORE = "";
    static final long NO_BOUND = 1_000_000_000_000_000L;

    final Map<String, Product> products = new LinkedHashMap<>();
    final Map<String, Purchase> orders = new HashMap<>();
    final Map<String, Boolean> haltsShipping = new HashMap<>();
    final List<AlertEntry> alerts = new ArrayList<>();

    /** The lots of live orders, and the orders that wait, oldest first. */
    final List<Lot> queue = new ArrayList<>();

    final List<Purchase> waitlist = new ArrayList<>();

    /** Lots that have shipped something while they were live, which outlast their orders. */
    final Set<Lot> sales = new HashSet<>();

    long now;
    long platformLimit = NO_BOUND;

    static final class Product {
        final String sku;
        long onHand;
        Mode mode = Mode.HARD;
        long limit;
        boolean waitlist;
        String category;
        long restockLevel;
        int zone;
        long escalateAt;
        boolean quotaShort;
        long skewCheckAt;

        Product(String sku) {
            this.sku = sku;
        }
    }

    /** Units of one line with one place in the queue. */
    static final class Lot {
        final Purchase order;
        final int line;
        final OrderLine terms;
        final String sku;
        final Set<Object> charges = new HashSet<>();
        int open;
        int shipped;
        int sold;
        int unbacked;
        int lost;
        Risk risk = Risk.NONE;

        Lot(Purchase order, int line, OrderLine terms, int open) {
            this.order = order;
            this.line = line;
            this.terms = terms;
            this.sku = terms.sku();
            this.open = open;
        }

        int backed() {
            return open - unbacked;
        }

        /** Units that count against its quota and its limits. */
        int counted() {
            return sold + (order.isLive() ? open : 0);
        }

        void dropUnbacked(int units) {
            unbacked -= units;
            lost = Math.min(lost, unbacked);
            risk = unbacked == 0 ? Risk.NONE : risk;
        }
    }

    static final class Purchase {
        String id;
        Reserve request;
        OrderState state;
        List<Lot> lots = new ArrayList<>();
        long deadline;
        long finishedAt;
        boolean paid;
        boolean deposit;
        boolean cancelled;
        boolean unitsCancelled;
        boolean paymentRefused;
        boolean caseOpen;
        boolean approved;

        boolean isLive() {
            return state == OrderState.HELD || state == OrderState.CONFIRMED;
        }

        boolean hasDeadline() {
            return state == OrderState.HELD || state == OrderState.WAITLISTED;
        }

        String buyer() {
            return request == null ? null : request.buyer();
        }

        List<Lot> lots(String sku) {
            return lots.stream().filter(lot -> lot.sku.equals(sku)).toList();
        }

        int total(ToIntFunction<Lot> figure) {
            return lots.stream().mapToInt(figure).sum();
        }

        Risk risk() {
            return lots.stream()
                    .map(lot -> lot.lost > 0 ? Risk.HIGH : lot.risk)
                    .max(Comparator.naturalOrder())
                    .orElse(Risk.NONE);
        }
    }

    static final class Refuse extends RuntimeException {
        private static final long serialVersionUID = 1;
        final Result result;
        final transient List<Shortage> shortages;

        Refuse(Result result, List<Shortage> shortages) {
            super(null, null, false, false);
            this.result = result;
            this.shortages = shortages;
        }
    }

    long total(String sku, ToIntFunction<Lot> figure) {
        return queue.stream()
                .filter(lot -> lot.sku.equals(sku))
                .mapToLong(figure::applyAsInt)
                .sum();
    }

    long watermark(String sku) {
        return total(sku, lot -> lot.unbacked);
    }

    /** Negative while a loss has yet to be shared out. */
    long free(String sku) {
        return products.get(sku).onHand - total(sku, Lot::backed);
    }

    long headroom(String sku) {
        Product product = products.get(sku);
        long own =
                product.mode == Mode.HARD ? 0 : product.mode == Mode.SOFT ? product.limit - watermark(sku) : NO_BOUND;
        return Math.max(
                Math.min(
                        own,
                        platformLimit
                                - queue.stream().mapToLong(lot -> lot.unbacked).sum()),
                0);
    }

    List<Purchase> waiting(String sku) {
        return waitlist.stream()
                .filter(order -> order.lots.get(0).sku.equals(sku))
                .toList();
    }

    boolean isHalted(String sku) {
        return haltsShipping.containsKey(sku) || haltsShipping.containsKey(STORE);
    }

    boolean isShippingHalted(String sku) {
        return haltsShipping.getOrDefault(sku, false) || haltsShipping.getOrDefault(STORE, false);
    }

    void alert(AlertKind kind, String sku, long units, String subject) {
        alerts.add(new AlertEntry(0, kind, Instant.ofEpochMilli(now), sku, subject, units, false, kind.description()));
    }

    Purchase order(String id) {
        require(orders.containsKey(id), Result.UNKNOWN_ORDER);
        return orders.get(id);
    }

    String known(String sku) {
        require(products.containsKey(sku), Result.UNKNOWN_SKU);
        return sku;
    }

    static boolean is(Boolean flag) {
        return Boolean.TRUE.equals(flag);
    }

    static <T> T or(T given, T otherwise) {
        return given == null ? otherwise : given;
    }

    static void requireMain(String location) {
        require(location == null || location.equals(MAIN), Result.UNKNOWN_LOCATION);
    }

    static void requireState(Purchase order, boolean allowed) {
        if (!allowed) {
            require(false, order.state == OrderState.HELD ? Result.NOT_PAID : Result.valueOf(order.state.name()));
        }
    }

    static void require(boolean condition, Result otherwise) {
        if (!condition) {
            throw new Refuse(otherwise, List.of());
        }
    }
}
