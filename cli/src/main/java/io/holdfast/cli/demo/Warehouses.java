package io.holdfast.cli.demo;

import static io.holdfast.cli.demo.Catalogue.MAIN;
import static io.holdfast.cli.demo.Catalogue.NORTH;
import static io.holdfast.cli.demo.Catalogue.OVERSEAS;
import static io.holdfast.cli.demo.Catalogue.SILENT_SUPPLIER;
import static io.holdfast.cli.demo.Catalogue.SOUTH;
import static io.holdfast.cli.demo.Catalogue.SUPPLIER;

import io.holdfast.protocol.Batch;
import io.holdfast.protocol.Holdfast;
import io.holdfast.protocol.message.Arrive;
import io.holdfast.protocol.message.Command;
import io.holdfast.protocol.message.Dispatch;
import io.holdfast.protocol.message.Heartbeat;
import io.holdfast.protocol.message.ListShelves;
import io.holdfast.protocol.message.LocationKind;
import io.holdfast.protocol.message.Receive;
import io.holdfast.protocol.message.Report;
import io.holdfast.protocol.message.SetLocation;
import io.holdfast.protocol.message.SetPolicy;
import io.holdfast.protocol.message.SetRoute;
import io.holdfast.protocol.message.Shelf;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The locations, and the deliveries, reports and heartbeats that come from them. */
final class Warehouses {
    private static final Duration SILENT_FOR = Duration.ofMinutes(47);
    private static final int TRANSFER_UNITS = 120;

    /** To each of {@link Catalogue#REGIONS}, in kilometres. */
    private static final Map<String, List<Integer>> DISTANCES = Map.of(
            MAIN, List.of(40, 1200, 1400, 8900),
            NORTH, List.of(1200, 30, 2100, 7800),
            SOUTH, List.of(1400, 2100, 30, 9200),
            SUPPLIER, List.of(280, 1400, 1100, 9100),
            OVERSEAS, List.of(8900, 7800, 9200, 60));

    private final Holdfast planning;
    private final Holdfast warehouse;
    private final Serials serials;
    private @Nullable String onTheRoad;

    Warehouses(Holdfast planning, Holdfast warehouse, Serials serials) {
        this.planning = planning;
        this.warehouse = warehouse;
        this.serials = serials;
    }

    void open() {
        Batch batch = new Batch()
                .add(SetLocation.of(NORTH))
                .add(SetLocation.of(SOUTH))
                .add(SetLocation.of(SUPPLIER).withKind(LocationKind.POLLED))
                .add(SetLocation.of(SILENT_SUPPLIER).withKind(LocationKind.POLLED))
                .add(SetLocation.of(OVERSEAS).withKind(LocationKind.CALLBACK));
        DISTANCES.forEach((location, distances) -> {
            for (int i = 0; i < distances.size(); i++) {
                batch.add(SetRoute.of(location, Catalogue.REGIONS.get(i)).withDistance(distances.get(i)));
            }
        });
        for (Product product : Catalogue.PRODUCTS) {
            batch.add(SetPolicy.of(product.sku()).withCategory(product.category()));
            product.locations().forEach(location -> batch.add(delivery(product, location, 0, product.firstLot())));
        }
        for (Product product : List.of(Catalogue.SKILLET, Catalogue.LAMP)) {
            batch.add(Report.of(product.sku(), product.lot(), Instant.now().minus(SILENT_FOR))
                    .withLocation(SILENT_SUPPLIER));
        }
        planning.call(batch);
        IntStream.range(0, batch.size()).forEach(index -> batch.reply(index).value());
    }

    /** Refills the shelves that are low, and has the sources that are awake say so. */
    void restock() {
        Batch batch = new Batch().add(Heartbeat.of(OVERSEAS));
        for (Product product : Catalogue.PRODUCTS) {
            for (Shelf shelf : warehouse
                    .call(ListShelves.of().withSku(product.sku()))
                    .value()
                    .shelves()) {
                boolean low = shelf.free() <= (product.scarce() ? 0 : product.lot() / 3);
                if (low && product.locations().contains(shelf.location())) {
                    batch.add(delivery(product, shelf.location(), (int) shelf.onHand(), product.lot()));
                } else if (shelf.location().equals(SUPPLIER)) {
                    batch.add(report(product, SUPPLIER, (int) shelf.onHand()));
                }
            }
        }
        warehouse.call(batch);
    }

    /** The last lorry arrives, and the next one leaves. */
    void transfer() {
        if (onTheRoad != null) {
            warehouse.call(Arrive.of(serials.document("arrival"), onTheRoad, TRANSFER_UNITS));
        }
        onTheRoad = serials.document("transfer");
        warehouse.call(Dispatch.of(onTheRoad, Catalogue.AIR_FRYER.sku(), MAIN, NORTH, TRANSFER_UNITS));
    }

    private Command<?> delivery(Product product, String location, int onHand, int units) {
        return location.equals(SUPPLIER) || location.equals(OVERSEAS)
                ? report(product, location, onHand + units)
                : Receive.of(serials.document("delivery"), product.sku(), units).withLocation(location);
    }

    private static Report report(Product product, String location, int onHand) {
        return Report.of(product.sku(), onHand, Instant.now()).withLocation(location);
    }
}
