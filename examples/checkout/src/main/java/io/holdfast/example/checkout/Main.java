package io.holdfast.example.checkout;

import io.holdfast.client.ClientOptions;
import io.holdfast.client.HoldfastClient;
import io.holdfast.protocol.Holdfast;
import io.holdfast.protocol.message.OrderLine;
import io.holdfast.protocol.message.Stock;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.UUID;

/** Sells two new lamps to three buyers, of whom one pays too late. */
public final class Main {
    private Main() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        if (args.length != 3) {
            System.err.println("Usage: java -jar checkout.jar HOST PORT TOKEN_FILE");
            System.exit(2);
        }
        String token = Files.readString(Path.of(args[2])).strip();
        ClientOptions options =
                ClientOptions.of(args[0], Integer.parseInt(args[1]), token).withTimeout(Duration.ofSeconds(5));
        try (Holdfast shop = HoldfastClient.connect(options)) {
            sell(shop, "lamp-" + UUID.randomUUID());
        }
    }

    private static void sell(Holdfast shop, String sku) throws InterruptedException {
        Payments payments = order -> System.out.println("  refunding " + order);
        Checkout checkout = new Checkout(shop, payments, Duration.ofMinutes(15));
        Checkout hurried = new Checkout(shop, payments, Duration.ofSeconds(1));
        List<OrderLine> basket = List.of(OrderLine.of(sku, 1).withPrice(4900));
        shop.receive("delivery-" + sku, sku, 2).value();

        System.out.println("A holds a lamp:     " + checkout.hold("A-" + sku, "a", basket));
        System.out.println("A pays:             " + checkout.paid("A-" + sku));
        System.out.println("B holds the other:  " + hurried.hold("B-" + sku, "b", basket));
        Thread.sleep(1200);
        System.out.println("B is slow; C holds: " + checkout.hold("C-" + sku, "c", basket));
        System.out.println("B pays too late:    " + checkout.paid("B-" + sku));
        System.out.println("C pays:             " + checkout.paid("C-" + sku));

        Stock stock = shop.getStock(sku).value();
        System.out.println(
                "Sold " + stock.committed() + " of " + stock.onHand() + "; " + stock.available() + " available.");
    }
}
