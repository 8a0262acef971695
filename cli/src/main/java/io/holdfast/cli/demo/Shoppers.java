package io.holdfast.cli.demo;

import io.holdfast.protocol.Batch;
import io.holdfast.protocol.Holdfast;
import io.holdfast.protocol.message.Cancel;
import io.holdfast.protocol.message.Command;
import io.holdfast.protocol.message.Confirm;
import io.holdfast.protocol.message.Goods;
import io.holdfast.protocol.message.Inspect;
import io.holdfast.protocol.message.OrderLine;
import io.holdfast.protocol.message.Reserve;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.message.Return;
import io.holdfast.protocol.message.Ship;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Random;
import java.util.stream.Stream;

/** Buyers who come in waves. Most pay and get their parcel; some cancel, walk away or send it back. */
final class Shoppers {
    private static final int BUYERS = 200_000;
    private static final double CAMPAIGN_SHARE = 0.12;
    private static final List<Product> BY_APPEAL = Catalogue.PRODUCTS.stream()
            .flatMap(product -> Collections.nCopies(product.appeal(), product).stream())
            .toList();

    private final Holdfast checkout;
    private final Holdfast warehouse;
    private final Serials serials;
    private final Random random = new Random(1);
    private final Queue<Step> steps = new PriorityQueue<>(Comparator.comparingDouble(Step::second));
    private double owed;

    /** What happens to an order next. */
    private record Step(double second, Holdfast sender, Command<?> command) {}

    Shoppers(Holdfast checkout, Holdfast warehouse, Serials serials) {
        this.checkout = checkout;
        this.warehouse = warehouse;
        this.serials = serials;
    }

    /** An order for each line, before the play begins. */
    void rush(List<OrderLine> lines) {
        place(lines.stream().map(line -> order(List.of(line))).toList(), 0);
    }

    /** Plays the {@code length} seconds that end at {@code second}. */
    void play(double second, double length) {
        List<Reserve> orders = new ArrayList<>();
        for (owed += ordersASecond(second) * length; owed >= 1; owed--) {
            orders.add(order(nextBasket()));
        }
        place(orders, second);
        Map<Holdfast, Batch> due = new LinkedHashMap<>(Map.of(checkout, new Batch()));
        while (!steps.isEmpty() && steps.element().second() <= second) {
            Step step = steps.remove();
            due.computeIfAbsent(step.sender(), sender -> new Batch()).add(step.command());
        }
        due.forEach(Holdfast::call);
    }

    private void place(List<Reserve> orders, double second) {
        Batch placed = new Batch();
        orders.forEach(placed::add);
        checkout.call(placed);
        for (int i = 0; i < orders.size(); i++) {
            if (placed.result(i) == Result.OK) {
                planFate(orders.get(i), second);
            }
        }
    }

    private double ordersASecond(double second) {
        double waves = 0.85 * Math.sin(second / 31) + 0.25 * Math.sin(second / 7);
        return 110 * Math.exp(waves) * (0.8 + 0.4 * random.nextDouble());
    }

    private List<OrderLine> nextBasket() {
        return random.nextDouble() < CAMPAIGN_SHARE
                ? List.of(Promotions.nextLine(random))
                : Stream.generate(() -> BY_APPEAL.get(random.nextInt(BY_APPEAL.size())))
                        .limit(random.nextInt(4) == 0 ? 2 : 1)
                        .distinct()
                        .map(product -> product.line(random.nextInt(6) == 0 ? 2 : 1))
                        .toList();
    }

    private Reserve order(List<OrderLine> lines) {
        return Reserve.of(serials.order(), lines)
                .withBuyer("buyer-" + random.nextInt(BUYERS))
                .withRegion(Catalogue.REGIONS.get(random.nextInt(Catalogue.REGIONS.size())));
    }

    private void planFate(Reserve order, double second) {
        int fate = random.nextInt(1000);
        double decided = second + random.nextDouble(0.5, 4);
        if (fate < 40) {
            steps.add(new Step(decided, checkout, Cancel.of(order.order())));
        } else if (fate >= 90) {
            double shipped = decided + random.nextDouble(2, 25);
            steps.add(new Step(decided, checkout, Confirm.of(order.order())));
            steps.add(new Step(shipped, warehouse, Ship.of(serials.document("parcel"), order.order())));
            if (fate >= 995) {
                planReturn(order, shipped + 5);
            }
        }
    }

    private void planReturn(Reserve order, double second) {
        String sku = order.lines().get(0).sku();
        int damaged = random.nextInt(4) == 0 ? 1 : 0;
        Return back = Return.of(serials.document("return"), Goods.of(sku, 1));
        Inspect check = Inspect.of(serials.document("inspection"), sku, 1 - damaged, damaged);
        steps.add(new Step(second, warehouse, back.withOrder(order.order())));
        steps.add(new Step(second + 60, warehouse, check.withOrder(order.order())));
    }
}
