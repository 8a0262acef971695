package io.holdfast.engine.model;

import io.holdfast.protocol.message.Amend;
import io.holdfast.protocol.message.Cancel;
import io.holdfast.protocol.message.Command;
import io.holdfast.protocol.message.Confirm;
import io.holdfast.protocol.message.Extend;
import io.holdfast.protocol.message.GetOrder;
import io.holdfast.protocol.message.GetStock;
import io.holdfast.protocol.message.Halt;
import io.holdfast.protocol.message.OrderLine;
import io.holdfast.protocol.message.Receive;
import io.holdfast.protocol.message.Reserve;
import io.holdfast.protocol.message.Resume;
import io.holdfast.protocol.message.SetSettings;
import io.holdfast.protocol.message.Ship;
import io.holdfast.protocol.message.Units;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Seeded commands over a few SKUs, orders and keys, so that they often collide. Some are earlier ones sent again. */
public final class CommandStream {
    /** Their lengths fall on both sides of each boundary in how names are stored. */
    public static final List<String> SKUS =
            List.of("mug", "蓝牙耳机 Pro", "s".repeat(21), "s".repeat(20) + "t", "x".repeat(128));

    public static final List<String> ORDERS =
            IntStream.range(0, 24).mapToObj(i -> "o".repeat(i * i / 5) + i).toList();

    private final Random random;
    private final List<Command<?>> sent = new ArrayList<>();
    private int keys;
    private String order = ORDERS.get(0);

    public CommandStream(Random random) {
        this.random = random;
    }

    public Command<?> next(Instant now) {
        if (!sent.isEmpty() && chance(12)) {
            return sent.get(Math.max(sent.size() - 1 - random.nextInt(30), 0));
        }
        Command<?> command = fresh(now);
        sent.add(command);
        return command;
    }

    /** Short holds and memories, so that orders expire and are forgotten within a run. */
    public static Command<?> opening() {
        return new SetSettings(30, 10, 40, null, "settings");
    }

    /** Reads of all that the commands can touch. */
    public static List<Command<?>> audit() {
        return Stream.<Command<?>>concat(
                        SKUS.stream().map(GetStock::of), ORDERS.stream().map(GetOrder::of))
                .toList();
    }

    private Command<?> fresh(Instant now) {
        if (chance(5)) {
            return loss(now);
        }
        // Half the commands follow up on the last order, so that some get far in their life.
        order = chance(50) ? order : pick(ORDERS);
        int roll = random.nextInt(100);
        if (roll < 9) {
            Receive receive = Receive.of(key(), pick(SKUS), 1 + random.nextInt(9));
            return chance(10)
                    ? receive.withLocation(location()).withOccurredAt(now.plusSeconds(random.nextInt(120)))
                    : receive;
        } else if (roll < 39) {
            Reserve reserve = Reserve.of(order, orderLines()).withPartial(chance(25));
            reserve = chance(80)
                    ? reserve.withHoldSeconds(1 + random.nextInt(40))
                    : reserve.withBuyer("buyer").withVip(true);
            return chance(20) ? reserve.withKey(key()) : reserve;
        } else if (roll < 53) {
            return Confirm.of(order).withReclaim(chance(85)).withKey(key());
        } else if (roll < 63) {
            return (chance(50) ? Cancel.of(order) : Cancel.of(order).withLines(units())).withKey(key());
        } else if (roll < 74) {
            return Amend.of(key(), order, orderLines());
        } else if (roll < 79) {
            return Extend.of(key(), order, 1 + random.nextInt(60)).withDeposit(chance(40));
        } else if (roll < 95) {
            Ship ship =
                    chance(40) ? Ship.of(key(), order) : Ship.of(key(), order).withLines(units());
            ship = chance(5) ? ship.withLocation(location()) : ship;
            return chance(45) ? ship.withOccurredAt(now.plusSeconds(random.nextInt(200) - 130)) : ship;
        }
        return operatorCommand(roll);
    }

    /** Units that leave for a cancelled order are taken from under the live ones. */
    private Command<?> loss(Instant now) {
        return chance(30)
                ? Cancel.of("stray").withKey(key())
                : Ship.of(key(), "stray")
                        .withLines(List.of(Units.of(sku(), 1 + random.nextInt(8))))
                        .withOccurredAt(now);
    }

    private Command<?> operatorCommand(int roll) {
        String sku = chance(25) ? null : pick(SKUS);
        if (roll == 95) {
            return new Halt(sku, chance(50), key());
        }
        return roll < 99
                ? new Resume(sku, key())
                : new SetSettings(1 + random.nextInt(60), 1 + random.nextInt(15), 1 + random.nextInt(60), null, key());
    }

    private List<OrderLine> orderLines() {
        return some(() -> {
            OrderLine line = OrderLine.of(sku(), 1 + random.nextInt(4));
            line = chance(30) ? line.withPrice(random.nextInt(1000)).withMargin(-5) : line;
            line = chance(5) ? line.withLocation(location()) : line;
            return chance(1) ? line.withCampaign("flash") : line;
        });
    }

    private List<Units> units() {
        return some(() -> Units.of(sku(), 1 + random.nextInt(2)));
    }

    private <T> List<T> some(Supplier<T> maker) {
        return Stream.generate(maker)
                .limit(chance(50) ? 1 : 1 + random.nextInt(4))
                .toList();
    }

    private String sku() {
        return chance(60) ? SKUS.get(0) : pick(SKUS);
    }

    private String location() {
        return chance(70) ? "main" : "west";
    }

    private String key() {
        int number = chance(4) ? Math.max(keys - random.nextInt(20), 0) : ++keys;
        return "k".repeat(number % 50) + number;
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private boolean chance(int percent) {
        return random.nextInt(100) < percent;
    }
}
