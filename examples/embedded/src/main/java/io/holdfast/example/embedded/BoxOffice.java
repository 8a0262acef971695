package io.holdfast.example.embedded;

import io.holdfast.engine.EngineOptions;
import io.holdfast.engine.HoldfastEngine;
import io.holdfast.protocol.Holdfast;
import io.holdfast.protocol.Reply;
import io.holdfast.protocol.message.Confirmation;
import io.holdfast.protocol.message.OrderLine;
import io.holdfast.protocol.message.Reservation;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.message.Stock;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.IntStream;

/** Lets 100 buyers race for 10 seats. A second run finds the store on disk, and sells no seat again. */
public final class BoxOffice {
    private BoxOffice() {}

    public static void main(String[] args) throws IOException {
        if (args.length != 1) {
            System.err.println("Usage: java @jvm.options -jar embedded.jar DATA_DIRECTORY");
            System.exit(2);
        }
        // State lives outside the heap, so -Xmx does not bound it.
        EngineOptions options = EngineOptions.defaults().withMemoryBytes(256L << 20);
        try (HoldfastEngine engine = HoldfastEngine.open(Path.of(args[0]), options)) {
            // After a failed sync the engine refuses every call until it is opened again.
            var unused = engine.stopped().exceptionally(fault -> {
                System.err.println("The engine stopped: " + fault);
                return null;
            });
            engine.receive("opening-night", "seat", 10).value();

            long sold = IntStream.range(0, 100)
                    .parallel()
                    .filter(buyer -> buy(engine, "order-" + buyer))
                    .count();

            Stock seats = engine.getStock("seat").value();
            System.out.println(
                    "Sold " + sold + " now, and " + seats.committed() + " of " + seats.onHand() + " in all.");
        }
    }

    /** Whether this call sold the seat. It would run unchanged on a client, which is a {@link Holdfast} too. */
    private static boolean buy(Holdfast shop, String order) {
        Reply<Reservation> hold = shop.reserve(order, OrderLine.of("seat", 1));
        if (hold.result() == Result.OUT_OF_STOCK) {
            return false;
        }
        // value() throws for a refusal, so that no other goes unnoticed.
        hold.value();
        Reply<Confirmation> payment = shop.confirm(order);
        payment.value();
        return !payment.duplicate();
    }
}
