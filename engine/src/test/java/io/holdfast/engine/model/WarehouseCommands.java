package io.holdfast.engine.model;

import io.holdfast.protocol.message.Adjust;
import io.holdfast.protocol.message.Arrive;
import io.holdfast.protocol.message.Cancel;
import io.holdfast.protocol.message.CaseOutcome;
import io.holdfast.protocol.message.CloseCase;
import io.holdfast.protocol.message.Command;
import io.holdfast.protocol.message.Confirm;
import io.holdfast.protocol.message.Count;
import io.holdfast.protocol.message.Dispatch;
import io.holdfast.protocol.message.Goods;
import io.holdfast.protocol.message.Heartbeat;
import io.holdfast.protocol.message.Inspect;
import io.holdfast.protocol.message.LocationKind;
import io.holdfast.protocol.message.MoveOrder;
import io.holdfast.protocol.message.OrderLine;
import io.holdfast.protocol.message.Receive;
import io.holdfast.protocol.message.Refund;
import io.holdfast.protocol.message.Report;
import io.holdfast.protocol.message.Reserve;
import io.holdfast.protocol.message.ResolveCount;
import io.holdfast.protocol.message.Return;
import io.holdfast.protocol.message.SetLocation;
import io.holdfast.protocol.message.SetPolicy;
import io.holdfast.protocol.message.SetRoute;
import io.holdfast.protocol.message.SetWeights;
import io.holdfast.protocol.message.SettleParcel;
import io.holdfast.protocol.message.Ship;
import io.holdfast.protocol.message.Units;
import io.holdfast.protocol.message.WriteOff;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.Random;

/** Seeded commands about locations, their goods, and what follows a loss. */
abstract class WarehouseCommands extends Dice {
    /** Commands that must come next. */
    final Queue<Command<?>> followUps = new ArrayDeque<>();

    WarehouseCommands(Random random) {
        super(random);
    }

    Command<?> warehouseCommand(Instant now, String order) {
        String from = location();
        String to = pick(LOCATIONS.stream().filter(each -> !each.equals(from)).toList());
        Instant occurredAt = sometimes(40, recently(now));
        int units = 1 + random.nextInt(9);
        return switch (random.nextInt(24)) {
            case 0, 1 -> SetLocation.of(from).withEnabled(true).withKey(key());
            case 2 ->
                new SetLocation(
                        from,
                        sometimes(60, pick(List.of(LocationKind.values()))),
                        sometimes(15, 10 * random.nextInt(4)),
                        sometimes(20, random.nextInt(3)),
                        sometimes(10, 30 * random.nextInt(3)),
                        sometimes(30, chance(50)),
                        key());
            case 3 -> Heartbeat.of(from).withKey(key());
            case 4, 5 ->
                new SetRoute(from, region(), 100 * random.nextInt(9), 20 * random.nextInt(4), chance(85), key());
            case 6 -> new SetWeights("cups", random.nextInt(100), random.nextInt(100), random.nextInt(3), key());
            case 7, 8, 9, 10, 11 -> new Receive(key(), sku(), units, from, occurredAt, null);
            case 12, 13, 14 -> new Report(sku(), random.nextInt(25), recently(now), from, key());
            case 15 -> new Count(key(), sku(), random.nextInt(20), from);
            case 16 -> new ResolveCount(key(), "mug", chance(50), "recount", from);
            case 17, 18 ->
                new Dispatch("t-" + random.nextInt(6), sku(), from, to, 1 + random.nextInt(4), occurredAt, key());
            case 19, 20 -> new Arrive(key(), "t-" + random.nextInt(6), random.nextInt(2), 1, occurredAt);
            case 21 ->
                new Adjust(key(), sku(), units, "found", from, sometimes(20, (long) random.nextInt(4)), occurredAt);
            default -> MoveOrder.of(key(), order, from, to);
        };
    }

    Command<?> afterSale(Instant now, String order, String otherOrder) {
        List<Goods> lines = List.of(Goods.of(sku(), 1 + random.nextInt(2)));
        return switch (random.nextInt(8)) {
            case 0, 1 -> new Return(key(), lines, sometimes(70, order), sometimes(20, location()), null);
            case 2, 3 ->
                new Inspect(
                        key(),
                        "mug",
                        1,
                        random.nextInt(2),
                        null,
                        sometimes(60, order),
                        sometimes(40, pick(List.of(Refund.values()))),
                        null,
                        sometimes(30, recently(now)));
            case 4 -> new WriteOff(key(), "mug", sometimes(50, 1), null, null, null);
            default -> new SettleParcel(key(), order, lines, sometimes(60, otherOrder), sometimes(30, location()));
        };
    }

    /** Units that leave for a cancelled order are taken from under the live ones too. */
    Command<?> loss(Instant now, String order) {
        return switch (random.nextInt(14)) {
            case 13 -> sellAndLose(pick(SKUS), "cheap-" + random.nextInt(50));
            case 10, 11, 12 -> emptyShelf(sku(), chance(60) ? "main" : location());
            case 0 -> Cancel.of("stray").withKey(key());
            case 1 ->
                Ship.of(key(), "stray")
                        .withLines(List.of(Units.of(sku(), 1 + random.nextInt(8))))
                        .withOccurredAt(now);
            case 2, 3, 4 ->
                new Adjust(
                        key(), sku(), -1 - random.nextInt(8), "broken", location(), null, sometimes(20, recently(now)));
            case 5 -> SetPolicy.of("mug").withSubstitute(pick(SKUS)).withKey(key());
            default ->
                new CloseCase(
                        key(),
                        order,
                        pick(List.of(CaseOutcome.COMPENSATED, CaseOutcome.WAITING, CaseOutcome.SETTLED)),
                        sometimes(30, "mug"),
                        null,
                        null);
        };
    }

    /** An order that nothing else ships or cancels, so that its case can run its course. */
    private Command<?> sellAndLose(String sku, String order) {
        followUps.add(Confirm.of(order).withKey(key()));
        followUps.add(new Count(key(), sku, 0, null));
        followUps.add(new ResolveCount(key(), sku, true, "theft", null));
        return Reserve.of(order, OrderLine.of(sku, 1 + random.nextInt(4)).withPrice(random.nextInt(600)))
                .withBuyer("buyer-0");
    }

    /** Stock piles up in most streams, so only a loss that ignores how much there is reaches the orders. */
    private Command<?> emptyShelf(String sku, String location) {
        followUps.add(new ResolveCount(key(), sku, true, "theft", location));
        return new Count(key(), sku, random.nextInt(6), location);
    }
}
