package io.holdfast.engine.model;

import io.holdfast.protocol.message.AlertEntry;
import io.holdfast.protocol.message.AlertKind;
import io.holdfast.protocol.message.LocationKind;
import io.holdfast.protocol.message.Mode;
import io.holdfast.protocol.message.OrderState;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.message.RouteEntry;
import io.holdfast.protocol.message.Shortage;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;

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

    final Map<String, Place> places = new TreeMap<>(Map.of(MAIN, new Place(MAIN)));
    final Set<String> regions = new HashSet<>();

    long now;
    long platformLimit = NO_BOUND;

    static final class Place {
        final String name;
        final Map<String, Bin> bins = new HashMap<>();
        final Map<String, RouteEntry> routes = new HashMap<>();
        LocationKind kind = LocationKind.OWN;
        Integer ownBuffer;
        Integer ownAge;
        int safety;
        boolean enabled = true;
        long declaredAt;
        long heardAt;
        long notedAt;

        Place(String name) {
            this.name = name;
        }

        int bufferPercent() {
            return or(ownBuffer, List.of(0, 20, 5).get(kind.ordinal()));
        }

        int maxAge() {
            return or(ownAge, List.of(0, 40, 60).get(kind.ordinal()));
        }

        long staleFrom(long asOf) {
            return maxAge() == 0 || asOf == 0 ? Long.MAX_VALUE : asOf + 1000L * maxAge() + 1;
        }

        long asOf() {
            return heardAt == 0 ? declaredAt : heardAt;
        }
    }

    record Move(long occurredAt, long bookedAt, long units) {}

    /** What is known of a SKU's missing units. */
    static final class Loss {
        long baseline;
        boolean reported;
        boolean stopped;
        long stoppedAt;
        long releaseAt;
        long casesWaitFrom;
        long watchedAt;
    }

    static final class Product {
        final String sku;
        Loss loss;
        String substitute;
        Mode mode = Mode.HARD;
        long limit;
        boolean waitlist;
        String category;
        long restockLevel;
        int zone;
        long escalateAt;
        boolean quotaShort;
        long skewCheckAt;
        long standingAlertAt;

        Product(String sku) {
            this.sku = sku;
        }

        long ownLimit() {
            return mode == Mode.HARD ? 0 : mode == Mode.SOFT ? limit : NO_BOUND;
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
        return total(sku, null, figure);
    }

    /** Nearly every figure rests on this, and as a stream it would take most of the simulator's time. */
    private long total(String sku, String location, ToIntFunction<Lot> figure) {
        long sum = 0;
        for (Lot lot : queue) {
            sum += lot.sku.equals(sku) && (location == null || lot.location.equals(location))
                    ? figure.applyAsInt(lot)
                    : 0;
        }
        return sum;
    }

    long watermark(String sku) {
        return total(sku, lot -> lot.unbacked);
    }

    Bin bin(String sku, String location) {
        Place place = places.get(location);
        return place.bins.computeIfAbsent(sku, unused -> new Bin(place, sku));
    }

    long total(Bin bin, ToIntFunction<Lot> figure) {
        return total(bin.sku, bin.place.name, figure);
    }

    long sum(String sku, ToLongFunction<Bin> figure) {
        long sum = 0;
        for (String place : places.keySet()) {
            sum += figure.applyAsLong(bin(sku, place));
        }
        return sum;
    }

    /** Negative while a loss has yet to be shared out, or a supplier's report is short. */
    long surplus(Bin bin) {
        return bin.onHand - total(bin, Lot::backed);
    }

    long missing(Bin bin) {
        return Math.max(-surplus(bin) - bin.excused, 0);
    }

    long usable(Bin bin) {
        return Math.max(surplus(bin) + Math.min(bin.variance, 0), 0);
    }

    long spare(Bin bin) {
        return Math.max(usable(bin) - bin.buffer, 0);
    }

    boolean isOpen(Bin bin) {
        return bin.place.enabled && bin.staleFrom() > now;
    }

    long free(Bin bin) {
        return isOpen(bin) ? spare(bin) : 0;
    }

    long free(String sku) {
        return sum(sku, this::free);
    }

    /** Once the SKU's watermark, and that of all, have changed by these amounts. */
    long headroom(String sku, long ofSku, long ofAll) {
        Product product = products.get(sku);
        long pool =
                platformLimit - queue.stream().mapToLong(lot -> lot.unbacked).sum() - ofAll;
        return product.mode == Mode.HARD ? 0 : Math.max(Math.min(product.ownLimit() - watermark(sku) - ofSku, pool), 0);
    }

    List<Purchase> waiting(String sku) {
        return waitlist.stream()
                .filter(order -> order.lots.get(0).sku.equals(sku))
                .toList();
    }

    boolean isHalted(String sku) {
        return haltsShipping.containsKey(sku) || haltsShipping.containsKey(STORE) || isStopped(products.get(sku));
    }

    boolean isShippingHalted(String sku) {
        return haltsShipping.getOrDefault(sku, false)
                || haltsShipping.getOrDefault(STORE, false)
                || (isStopped(products.get(sku)) && now < products.get(sku).loss.stoppedAt + 8000);
    }

    static boolean isStopped(Product product) {
        return product.loss != null && product.loss.stopped;
    }

    boolean isPast(long since, int seconds) {
        return now / 1000 >= Math.ceil(since / 1000.0) + seconds;
    }

    abstract void reached(String corner);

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

    /** Main, for null. */
    String place(String name) {
        require(places.containsKey(or(name, MAIN)), Result.UNKNOWN_LOCATION);
        return or(name, MAIN);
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
