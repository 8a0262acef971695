package io.holdfast.perf;

import io.holdfast.protocol.Batch;
import io.holdfast.protocol.Holdfast;
import io.holdfast.protocol.message.OrderLine;
import io.holdfast.protocol.message.Receive;
import io.holdfast.protocol.message.Reserve;
import io.holdfast.protocol.message.SetLimit;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.function.Supplier;

/** The made-up kinds of traffic. Every order has a fresh random id and one line of one unit. */
public enum Workload {
    /** Reserves one SKU. */
    HOT,
    /** Reserves among a million SKUs, of which the top 1% gets about a third of the orders. */
    SPREAD,
    /** Reserves; of each ten orders six are then paid and shipped, two cancelled, and two left to expire. */
    LIFECYCLE,
    /** Reserves from a campaign's quota, each order for a new buyer, under a limit of one for each buyer. */
    CAMPAIGN,
    /** Reserves a SKU that has no units left. */
    SOLD_OUT;

    private static final int PLENTY = 1_000_000_000;
    private static final int SPREAD_SKUS = 1_000_000;
    private static final int SETUP_BATCH = 10_000;

    /** The name on the command line. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Stocks the shop, and returns a source of one script for each connection. */
    Supplier<Script> prepare(Holdfast shop) {
        String sku = "bench-" + this;
        if (this == SPREAD) {
            stockSpread(shop, sku);
        } else {
            shop.receive(freshKey(), sku, this == SOLD_OUT ? 1 : PLENTY).value();
        }
        if (this == SOLD_OUT) {
            shop.reserve(Reserve.of(freshKey(), OrderLine.of(sku, PLENTY)).withPartial(true))
                    .value();
        }
        if (this == CAMPAIGN) {
            shop.setCampaign(sku).value();
            shop.allocate(freshKey(), sku, sku, PLENTY).value();
            shop.setLimit(SetLimit.of(sku).withCampaign(sku).withUnits(1).withPerBuyer(true))
                    .value();
            return () -> new Campaigning(sku);
        }
        return () -> this == LIFECYCLE ? new Lifecycle(sku) : new Reserving(sku, this == SPREAD);
    }

    private static String freshKey() {
        return new RandomId().set(0).toString();
    }

    private static void stockSpread(Holdfast shop, String prefix) {
        RandomId key = new RandomId();
        Batch batch = new Batch();
        for (int first = 0; first < SPREAD_SKUS; first += SETUP_BATCH) {
            batch.clear();
            for (int number = first; number < first + SETUP_BATCH; number++) {
                batch.add(Receive.of(key.set(number).toString(), prefix + "-" + number, PLENTY));
            }
            shop.call(batch);
            batch.reply(SETUP_BATCH - 1).value();
        }
    }

    private static final class Reserving implements Script {
        private final RandomId order = new RandomId();
        private final SplittableRandom random = new SplittableRandom();
        private final StringBuilder numberedSku = new StringBuilder();
        private final String sku;
        private final boolean spread;
        private long orders;

        Reserving(String sku, boolean spread) {
            this.sku = sku;
            this.spread = spread;
        }

        @Override
        public void addTo(Batch batch) {
            batch.reserve(order.set(orders++), spread ? skewedSku() : sku, 1);
        }

        private CharSequence skewedSku() {
            double squared = random.nextDouble();
            squared *= squared;
            numberedSku.setLength(0);
            return numberedSku.append(sku).append('-').append((int) (squared * squared * SPREAD_SKUS));
        }
    }

    private static final class Campaigning implements Script {
        private final RandomId order = new RandomId();
        private final RandomId buyer = new RandomId();
        private final String name;
        private long orders;

        Campaigning(String name) {
            this.name = name;
        }

        @Override
        public void addTo(Batch batch) {
            batch.beginReserve().campaignLine(name, name, 1).endReserve(order.set(orders), buyer.set(orders++));
        }
    }

    private static final class Lifecycle implements Script {
        /** Orders between one's reservation and its payment, and again between that and its shipment. */
        private static final int LAG = 1000;

        private final RandomId order = new RandomId();
        private final RandomId parcel = new RandomId();
        private final String sku;
        private long step;

        Lifecycle(String sku) {
            this.sku = sku;
        }

        @Override
        public void addTo(Batch batch) {
            for (int size = batch.size(); batch.size() == size; step++) {
                int stage = (int) (step % 3);
                long number = step / 3 - (long) stage * LAG;
                if (number >= 0) {
                    add(batch, stage, number, (int) (number % 10));
                }
            }
        }

        private void add(Batch batch, int stage, long number, int fate) {
            order.set(number);
            if (stage == 0) {
                (fate < 8 ? batch.beginReserve() : batch.beginReserve(1))
                        .line(sku, 1)
                        .endReserve(order, null);
            } else if (stage == 1 && fate < 6) {
                batch.confirm(order);
            } else if (stage == 1 && fate < 8) {
                batch.cancel(order);
            } else if (stage == 2 && fate < 6) {
                batch.ship(parcel.set(number), order);
            }
        }
    }
}
