package io.holdfast.engine;

import io.holdfast.engine.rules.decision.Inquiry;
import io.holdfast.protocol.Batch;
import io.holdfast.protocol.Operations;
import io.holdfast.protocol.Reply;
import io.holdfast.protocol.message.Adjust;
import io.holdfast.protocol.message.Allocate;
import io.holdfast.protocol.message.Amend;
import io.holdfast.protocol.message.Cancel;
import io.holdfast.protocol.message.Command;
import io.holdfast.protocol.message.Confirm;
import io.holdfast.protocol.message.Extend;
import io.holdfast.protocol.message.GetHistory;
import io.holdfast.protocol.message.Goods;
import io.holdfast.protocol.message.History;
import io.holdfast.protocol.message.Inspect;
import io.holdfast.protocol.message.LedgerEntry;
import io.holdfast.protocol.message.Mode;
import io.holdfast.protocol.message.MoveOrder;
import io.holdfast.protocol.message.OrderLine;
import io.holdfast.protocol.message.Receive;
import io.holdfast.protocol.message.Reserve;
import io.holdfast.protocol.message.Return;
import io.holdfast.protocol.message.SetPolicy;
import io.holdfast.protocol.message.Ship;
import io.holdfast.protocol.message.Units;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A real engine whose index has many small files, on a clock that the test moves. */
final class LedgerShop implements Operations, AutoCloseable {
    private static final int RUN_BYTES = 4096;

    private final Path directory;
    private final EngineOptions options;
    private volatile Instant now = TestShop.START;
    private HoldfastEngine engine;

    LedgerShop(Path directory, EngineOptions options) throws IOException {
        this.directory = directory;
        this.options = options.withClock(() -> now);
        engine = open();
    }

    LedgerShop(Path directory) throws IOException {
        this(directory, EngineOptions.defaults().withDurability(Durability.OS));
    }

    HoldfastEngine engine() {
        return engine;
    }

    Instant now() {
        return now;
    }

    @Override
    public <R> Reply<R> call(Command<R> command) {
        return engine.call(command);
    }

    void pass(Duration time) {
        now = now.plus(time);
        Instant due;
        do {
            due = getStatus().value().nextDueAt();
        } while (due != null && !due.isAfter(now));
    }

    void restart() throws IOException {
        engine.close();
        engine = open();
    }

    void sell(String order, OrderLine... lines) {
        reserve(order, lines).value();
        confirm(order).value();
        ship("parcel-" + order + now, order).value();
    }

    /** Orders that are each a unit of noise, and are left held. */
    void chatter(String prefix, int orders) {
        receive("for-" + prefix, "noise", orders).value();
        for (int first = 0; first < orders; first += 500) {
            Batch batch = new Batch();
            IntStream.range(first, Math.min(first + 500, orders)).forEach(i -> batch.reserve(prefix + i, "noise", 1));
            engine.call(batch);
        }
    }

    List<LedgerEntry> entries(GetHistory query) {
        List<LedgerEntry> entries = new ArrayList<>();
        for (History page = getHistory(query).value();
                ;
                page = getHistory(query.withCursor(page.cursor())).value()) {
            entries.addAll(page.entries());
            if (page.cursor() == null) {
                return entries;
            }
        }
    }

    /** Plays seeded commands about a few hundred orders, whose ids it returns. */
    List<String> trade(int seed, int steps) {
        Random random = new Random(seed);
        Stream.of("north", "south").forEach(this::setLocation);
        setCampaign("flash").value();
        setPolicy(SetPolicy.of("mug").withMode(Mode.SOFT).withLimit(10).withWaitlist(true))
                .value();
        receive("first", "tea", 50).value();
        for (int step = 0; step < steps; step++) {
            call(anyCommand(random, "k" + step, "o" + Math.max(step / 8 - random.nextInt(4), 0)));
            if (random.nextInt(30) == 0) {
                pass(Duration.ofSeconds(random.nextInt(40)));
            }
        }
        return IntStream.rangeClosed(0, steps / 8).mapToObj(i -> "o" + i).toList();
    }

    @Override
    public void close() {
        engine.close();
    }

    private HoldfastEngine open() throws IOException {
        return HoldfastEngine.open(directory, options, Inquiry.Reach.OLD_ORDERS_TOO, RUN_BYTES);
    }

    private Command<?> anyCommand(Random random, String key, String order) {
        String sku = random.nextBoolean() ? "mug" : "tea";
        List<String> places = new ArrayList<>(List.of("main", "north", "south"));
        Collections.shuffle(places, random);
        int units = 1 + random.nextInt(3);
        List<OrderLine> lines = Stream.of(
                        OrderLine.of(sku, 2 * units).withPrice(100 + random.nextInt(900)),
                        random.nextInt(4) == 0
                                ? OrderLine.of("tea", 1).withCampaign("flash")
                                : OrderLine.of("mug", units).withPrice(7))
                .limit(1 + random.nextInt(2))
                .toList();
        return switch (random.nextInt(22)) {
            case 0, 1, 2, 3 ->
                Reserve.of(order, lines).withHoldSeconds(20).withBuyer(order).withSplit(units > 1);
            case 4, 5, 6 -> Confirm.of(order);
            case 7 -> Ship.of(key, order);
            case 8, 9 ->
                Ship.of(key, order).withLines(List.of(Units.of(sku, units))).withOccurredAt(now);
            case 10 ->
                units == 1 ? Cancel.of(order) : Cancel.of(order).withKey(key).withLines(List.of(Units.of(sku, 1)));
            case 11 -> Amend.of(key, order, lines);
            case 12, 13 -> MoveOrder.of(key, order, places.get(0), places.get(1));
            case 14, 15, 16 -> Receive.of(key, sku, 2 * units).withLocation(places.get(0));
            case 17 ->
                units == 1
                        ? Adjust.of(key, sku, -2, "broken").withLocation(places.get(0))
                        : Allocate.of(key, "flash", "tea", 1);
            case 18 -> Extend.of(key, order, 30).withDeposit(true);
            case 19, 20 -> Return.of(key, Goods.of(sku, 1)).withOrder(order);
            default -> Inspect.of(key, sku, 1, 0).withOrder(order);
        };
    }
}
