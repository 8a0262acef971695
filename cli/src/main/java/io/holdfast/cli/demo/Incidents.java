package io.holdfast.cli.demo;

import io.holdfast.protocol.Batch;
import io.holdfast.protocol.Holdfast;
import io.holdfast.protocol.message.Adjust;
import io.holdfast.protocol.message.Confirm;
import io.holdfast.protocol.message.Count;
import io.holdfast.protocol.message.ExpectSupply;
import io.holdfast.protocol.message.GetStock;
import io.holdfast.protocol.message.ListShelves;
import io.holdfast.protocol.message.Mode;
import io.holdfast.protocol.message.Receive;
import io.holdfast.protocol.message.Reserve;
import io.holdfast.protocol.message.SetPolicy;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;

/** What needs an operator. Each comes back some time after it has been dealt with. */
final class Incidents {
    private static final String PRESALE = "game-console-1tb";
    private static final long PRESALE_PRICE = 49900;
    private static final int PRESALE_LIMIT = 120;
    private static final int PRESALE_ROOM = 12;
    private static final String AWAITED = "camera-x100-silver";
    private static final long AWAITED_PRICE = 139900;
    private static final String FRAGILE = "espresso-machine-steel";
    private static final String FRAGILE_SUBSTITUTE = "espresso-machine-black";
    private static final long FRAGILE_PRICE = 44900;
    private static final int BROKEN_UNITS = 6;

    private final Holdfast planning;
    private final Holdfast checkout;
    private final Holdfast warehouse;
    private final Serials serials;

    Incidents(Holdfast planning, Holdfast checkout, Holdfast warehouse, Serials serials) {
        this.planning = planning;
        this.checkout = checkout;
        this.warehouse = warehouse;
        this.serials = serials;
    }

    void open() {
        planning.call(SetPolicy.of(PRESALE)
                        .withCategory("electronics")
                        .withMode(Mode.SOFT)
                        .withLimit((long) PRESALE_LIMIT)
                        .withWaitlist(true))
                .value();
        planning.call(SetPolicy.of(AWAITED).withCategory("electronics").withWaitlist(true))
                .value();
        planning.call(SetPolicy.of(FRAGILE_SUBSTITUTE).withCategory("kitchen")).value();
        planning.call(SetPolicy.of(FRAGILE).withCategory("kitchen").withSubstitute(FRAGILE_SUBSTITUTE))
                .value();
        receive(FRAGILE_SUBSTITUTE, 40);
        receive(PRESALE, 60);
        promise(PRESALE, "console-factory", 150, Duration.ofDays(3));
        promise(AWAITED, "camera-importer", 40, Duration.ofDays(9));
        sell(AWAITED, 14, AWAITED_PRICE);
    }

    void stage() {
        overdraw();
        receive(AWAITED, 2);
        sell(AWAITED, 3, AWAITED_PRICE);
        if (!warehouse.getStock(FRAGILE).value().halted()) {
            dropPallet();
        }
        if (warehouse
                .call(ListShelves.of().withVariance(true))
                .value()
                .shelves()
                .isEmpty()) {
            miscount(Catalogue.SKILLET, Catalogue.NORTH, 0.91);
            miscount(Catalogue.LAMP, Catalogue.SOUTH, 1.07);
        }
    }

    /** A small delivery backs the oldest orders, and new ones take the watermark back into its high zone. */
    private void overdraw() {
        receive(PRESALE, 5);
        long available = warehouse.getStock(PRESALE).value().available();
        sell(PRESALE, Math.min(available - PRESALE_ROOM, 2 * PRESALE_LIMIT), PRESALE_PRICE);
    }

    private void dropPallet() {
        receive(FRAGILE, 3 * BROKEN_UNITS);
        sell(FRAGILE, 3 * BROKEN_UNITS, FRAGILE_PRICE);
        warehouse.call(Adjust.of(serials.document("damage"), FRAGILE, -BROKEN_UNITS, "pallet dropped at the dock"));
    }

    private void miscount(Product product, String location, double found) {
        long onHand = warehouse
                .call(GetStock.of(product.sku()).withLocation(location))
                .value()
                .onHand();
        warehouse.call(Count.of(serials.document("count"), product.sku(), (int) (onHand * found))
                .withLocation(location));
    }

    private void receive(String sku, int units) {
        warehouse.call(Receive.of(serials.document("delivery"), sku, units));
    }

    private void promise(String sku, String supplier, int units, Duration within) {
        String order = serials.document("PO");
        Instant due = Instant.now().plus(within).truncatedTo(ChronoUnit.HOURS);
        planning.call(ExpectSupply.of(order, order, sku, supplier, units, due)).value();
    }

    /** One unit to each buyer, who pays at once unless put on the waitlist. Every other one is a VIP. */
    private void sell(String sku, long buyers, long price) {
        Batch batch = new Batch();
        for (int buyer = 0; buyer < buyers; buyer++) {
            String order = serials.order();
            batch.add(Reserve.of(order, Catalogue.line(sku, 1, price)).withVip(buyer % 2 == 0))
                    .add(Confirm.of(order));
        }
        checkout.call(batch);
    }
}
