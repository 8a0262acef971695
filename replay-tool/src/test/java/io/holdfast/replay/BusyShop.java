package io.holdfast.replay;

import io.holdfast.protocol.message.Allocate;
import io.holdfast.protocol.message.Amend;
import io.holdfast.protocol.message.Arrive;
import io.holdfast.protocol.message.Cancel;
import io.holdfast.protocol.message.Command;
import io.holdfast.protocol.message.Confirm;
import io.holdfast.protocol.message.Dispatch;
import io.holdfast.protocol.message.Extend;
import io.holdfast.protocol.message.Mode;
import io.holdfast.protocol.message.OrderLine;
import io.holdfast.protocol.message.Receive;
import io.holdfast.protocol.message.Reserve;
import io.holdfast.protocol.message.SetCampaign;
import io.holdfast.protocol.message.SetLocation;
import io.holdfast.protocol.message.SetPolicy;
import io.holdfast.protocol.message.Ship;
import io.holdfast.protocol.message.Units;
import java.time.Duration;
import java.util.List;
import java.util.Random;

/** Seeded trade at two locations and in a campaign, with overdrafts, transfers and names that differ only in case. */
final class BusyShop {
    static final List<String> SKUS = List.of("mug", "Mug", "杯子😀", "o'clock\"; --");

    private BusyShop() {}

    static void trade(ClockedShop shop, Random random, int firstStep, int steps) {
        shop.call(SetLocation.of("east")).value();
        shop.call(SetCampaign.of("flash")).value();
        shop.call(SetPolicy.of("mug").withMode(Mode.SOFT).withLimit(8)).value();
        for (int step = firstStep; step < firstStep + steps; step++) {
            shop.call(next(random, step));
            if (random.nextInt(10) == 0) {
                shop.pass(Duration.ofSeconds(random.nextInt(200)));
            }
        }
    }

    private static Command<?> next(Random random, int step) {
        String key = "k" + step;
        String sku = SKUS.get(random.nextInt(SKUS.size()));
        String recent = (random.nextBoolean() ? "o" : "O") + (step / 8 - random.nextInt(4));
        OrderLine line = OrderLine.of(sku, 1 + random.nextInt(4)).withPrice(1000);
        return switch (random.nextInt(20)) {
            case 0 -> Receive.of(key, sku, 9).withLocation(random.nextBoolean() ? "east" : "main");
            case 1 -> Allocate.of(key, "flash", sku, 1);
            case 2 -> Dispatch.of("t" + step / 40, sku, "main", "east", 2);
            case 3 -> Arrive.of(key, "t" + (step / 40 - 1), 2);
            case 4 -> Reserve.of(recent, line.withCampaign("flash"));
            case 5 -> Amend.of(key, recent, line);
            case 6 -> Extend.of(key, recent, 1200);
            case 7 -> Cancel.of(recent).withLines(List.of(Units.of(sku, 1))).withKey(key);
            case 8 -> Cancel.of(recent);
            case 9, 10 -> Ship.of(key, recent);
            case 11, 12, 13, 14 -> Confirm.of(recent);
            default -> Reserve.of(recent, line).withHoldSeconds(60 + random.nextInt(600));
        };
    }
}
