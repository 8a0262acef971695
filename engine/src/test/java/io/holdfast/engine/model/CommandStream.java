package io.holdfast.engine.model;

import io.holdfast.protocol.message.AcceptSuggestion;
import io.holdfast.protocol.message.Allocate;
import io.holdfast.protocol.message.Amend;
import io.holdfast.protocol.message.Approve;
import io.holdfast.protocol.message.Cancel;
import io.holdfast.protocol.message.Command;
import io.holdfast.protocol.message.Confirm;
import io.holdfast.protocol.message.Deallocate;
import io.holdfast.protocol.message.ExpectSupply;
import io.holdfast.protocol.message.Extend;
import io.holdfast.protocol.message.FailSupply;
import io.holdfast.protocol.message.GetCampaign;
import io.holdfast.protocol.message.GetOrder;
import io.holdfast.protocol.message.GetPolicy;
import io.holdfast.protocol.message.GetStock;
import io.holdfast.protocol.message.Halt;
import io.holdfast.protocol.message.ListAlerts;
import io.holdfast.protocol.message.ListCases;
import io.holdfast.protocol.message.ListLimits;
import io.holdfast.protocol.message.ListLosses;
import io.holdfast.protocol.message.ListPending;
import io.holdfast.protocol.message.ListSuggestions;
import io.holdfast.protocol.message.Mode;
import io.holdfast.protocol.message.OrderLine;
import io.holdfast.protocol.message.Receive;
import io.holdfast.protocol.message.RemoveLimit;
import io.holdfast.protocol.message.ReportTraffic;
import io.holdfast.protocol.message.Reserve;
import io.holdfast.protocol.message.Resume;
import io.holdfast.protocol.message.SetCampaign;
import io.holdfast.protocol.message.SetFloor;
import io.holdfast.protocol.message.SetLimit;
import io.holdfast.protocol.message.SetPolicy;
import io.holdfast.protocol.message.SetSettings;
import io.holdfast.protocol.message.Ship;
import io.holdfast.protocol.message.TransferQuota;
import io.holdfast.protocol.message.Units;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Seeded commands over a few SKUs, orders and keys, so that they often collide. Some are earlier ones sent again. */
public final class CommandStream extends WarehouseCommands {
    public static final List<String> ORDERS =
            IntStream.range(0, 24).mapToObj(i -> "o".repeat(i * i / 5) + i).toList();

    private static final List<String> CAMPAIGNS = List.of("flash", "直播", "outlet");

    /** How much of a stream is about overdraft and campaigns: in some, nothing. */
    private final int promotions;

    private final List<Command<?>> sent = new ArrayList<>();
    private final int losses;
    private String order = ORDERS.get(0);

    public CommandStream(Random random) {
        super(random);
        losses = 3 * random.nextInt(4);
        promotions = 10 * random.nextInt(4);
    }

    public Command<?> next(Instant now) {
        if (!followUps.isEmpty()) {
            return followUps.remove();
        }
        if (!sent.isEmpty() && chance(12)) {
            return sent.get(Math.max(sent.size() - 1 - random.nextInt(30), 0));
        }
        Command<?> command = fresh(now);
        sent.add(command);
        return command;
    }

    /** Short holds and memories, so that orders expire and are forgotten within a run. */
    public static Command<?> opening() {
        return SetSettings.of()
                .withStandingSeconds(18)
                .withIdleLockOrders(1_000_000_000)
                .withPatrolSeconds(7)
                .withAccountsCheckSeconds(300_000_000)
                .withFullCheckSeconds(30)
                .withHoldSeconds(30)
                .withOrderRetentionSeconds(10)
                .withKeyRetentionSeconds(40)
                .withWaitlistSeconds(60)
                .withPromotedHoldSeconds(40)
                .withEscalationSeconds(20)
                .withAutoTransferSeconds(15)
                .withPolledMaxAgeSeconds(40)
                .withCallbackMaxAgeSeconds(60)
                .withMovementRetentionSeconds(25)
                .withReleaseSeconds(4)
                .withShippingPauseSeconds(8)
                .withCompensationSeconds(12)
                .withOutageSeconds(20)
                .withTicketValue(1500)
                .withCouponCap(700)
                .withKey("settings");
    }

    /** The reads that show the quota equation and the watermark of the SKU that most commands name. */
    public static List<Command<?>> glance() {
        return Stream.<Command<?>>concat(
                        Stream.of(GetStock.of("mug")),
                        CAMPAIGNS.stream().map(campaign -> GetCampaign.of(campaign, "mug")))
                .toList();
    }

    /** Reads of all that the commands can touch. */
    public static List<Command<?>> audit() {
        List<Command<?>> reads = new ArrayList<>(List.of(
                ListLimits.of(),
                ListCases.of(),
                ListLosses.of(),
                ListPending.of(),
                ListAlerts.of().withLimit(1000)));
        for (String sku : SKUS) {
            reads.addAll(List.of(
                    GetStock.of(sku), GetPolicy.of(sku), ListSuggestions.of().withSku(sku)));
            CAMPAIGNS.forEach(campaign -> reads.add(GetCampaign.of(campaign, sku)));
            LOCATIONS.forEach(location -> reads.add(GetStock.of(sku).withLocation(location)));
        }
        ORDERS.forEach(order -> reads.add(GetOrder.of(order)));
        return reads;
    }

    private Command<?> fresh(Instant now) {
        if (chance(promotions)) {
            return chance(45) ? overdraftCommand(now) : campaignCommand(now);
        }
        if (chance(warehouses)) {
            return warehouseCommand(now, order);
        }
        if (chance(losses)) {
            return loss(now, chance(50) ? order : pick(ORDERS));
        }
        if (chance(5)) {
            return afterSale(now, order, pick(ORDERS));
        }
        // Half the commands follow up on the last order, so that some get far in their life.
        order = chance(50) ? order : pick(ORDERS);
        int roll = random.nextInt(100);
        if (roll < 9) {
            Receive receive = Receive.of(key(), pick(SKUS), 1 + random.nextInt(9));
            receive = chance(promotions) ? receive.withSupply("po-" + random.nextInt(4)) : receive;
            return chance(10)
                    ? receive.withLocation(location()).withOccurredAt(now.plusSeconds(random.nextInt(120)))
                    : receive;
        } else if (roll < 39) {
            Reserve reserve = Reserve.of(order, orderLines()).withPartial(chance(25));
            reserve = chance(2 * warehouses) ? reserve.withRegion(region()) : reserve;
            reserve = chance(warehouses) ? reserve.withSplit(false) : reserve;
            reserve = chance(80) ? reserve.withHoldSeconds(1 + random.nextInt(40)) : reserve.withVip(true);
            reserve = chance(85)
                    ? reserve.withBuyer("buyer-" + random.nextInt(3))
                    : reserve.withForce(chance(promotions));
            return chance(20) ? reserve.withKey(key()) : reserve;
        } else if (roll < 53) {
            return Confirm.of(order).withReclaim(chance(85)).withKey(key());
        } else if (roll < 63) {
            return (chance(50) ? Cancel.of(order) : Cancel.of(order).withLines(units())).withKey(key());
        } else if (roll < 74) {
            return new Amend(key(), order, orderLines(), sometimes(warehouses, region()));
        } else if (roll < 79) {
            return Extend.of(key(), order, 1 + random.nextInt(60)).withDeposit(chance(40));
        } else if (roll < 95) {
            Ship ship =
                    chance(40) ? Ship.of(key(), order) : Ship.of(key(), order).withLines(units());
            ship = chance(5 + warehouses) ? ship.withLocation(location()) : ship;
            return chance(45) ? ship.withOccurredAt(now.plusSeconds(random.nextInt(200) - 130)) : ship;
        }
        return operatorCommand(roll);
    }

    private Command<?> operatorCommand(int roll) {
        String sku = chance(25) ? null : pick(SKUS);
        if (roll == 95) {
            return new Halt(sku, chance(50), key());
        }
        return roll < 99
                ? new Resume(sku, key())
                : SetSettings.of()
                        .withHoldSeconds(1 + random.nextInt(60))
                        .withOrderRetentionSeconds(1 + random.nextInt(15))
                        .withKeyRetentionSeconds(1 + random.nextInt(60))
                        .withKey(key());
    }

    private Command<?> overdraftCommand(Instant now) {
        return switch (random.nextInt(10)) {
            case 0, 1 ->
                SetPolicy.of(sku())
                        .withMode(chance(75) ? Mode.SOFT : pick(List.of(Mode.values())))
                        .withLimit(random.nextInt(16))
                        .withKey(key());
            case 2 ->
                SetPolicy.of(sku())
                        .withLimitPercent(random.nextInt(200))
                        .withCategory(chance(70) ? "cups" : "toys")
                        .withKey(key());
            case 3, 4 -> SetPolicy.of(sku()).withWaitlist(chance(80)).withKey(key());
            case 5, 6 ->
                ExpectSupply.of(
                        key(),
                        "po-" + random.nextInt(4),
                        sku(),
                        "supplier-" + random.nextInt(2),
                        1 + random.nextInt(15),
                        now.plusSeconds(random.nextInt(60)));
            case 7 ->
                FailSupply.of("po-" + random.nextInt(4))
                        .withNoRestock(chance(30))
                        .withKey(key());
            case 8 -> Approve.of(order).withKey(key());
            default ->
                SetSettings.of()
                        .withPlatformLimit(chance(50) ? random.nextInt(15) : 1_000_000_000_000_000L)
                        .withKey(key());
        };
    }

    private Command<?> campaignCommand(Instant now) {
        String campaign = pick(CAMPAIGNS);
        String other =
                pick(CAMPAIGNS.stream().filter(each -> !each.equals(campaign)).toList());
        int units = 1 + random.nextInt(6);
        return switch (random.nextInt(16)) {
            case 0 -> SetCampaign.of(campaign).withAutoTransfer(chance(90)).withKey(key());
            case 1 ->
                new SetCampaign(
                        campaign,
                        now.plusSeconds(random.nextInt(30) - 25),
                        now.plusSeconds(chance(25) ? random.nextInt(40) - 10 : 1000),
                        null,
                        key());
            case 2, 3, 4 -> Allocate.of(key(), campaign, sku(), campaign.equals("outlet") ? 40 : units);
            case 5 -> Deallocate.of(key(), campaign, sku(), units);
            case 6, 7 -> TransferQuota.of(key(), sku(), campaign, other, units);
            case 8 -> AcceptSuggestion.of(key(), sku(), "outlet", CAMPAIGNS.get(random.nextInt(2)));
            case 9 -> SetFloor.of(campaign, sku(), units).withKey(key());
            case 10 -> ReportTraffic.of(key(), campaign, random.nextInt(1000));
            case 11, 12 ->
                new SetLimit(
                        "limit-" + random.nextInt(4),
                        chance(50) ? sku() : null,
                        chance(30) ? "cups" : null,
                        chance(30) ? campaign : null,
                        (long) random.nextInt(20),
                        chance(40),
                        chance(50) ? null : 7 * units,
                        key());
            case 13 ->
                SetLimit.of("limit-" + random.nextInt(4))
                        .withUnits(random.nextInt(40))
                        .withKey(key());
            case 14 -> RemoveLimit.of("limit-" + random.nextInt(4)).withKey(key());
            default -> Receive.of(key(), "mug", chance(30) ? 45 : units);
        };
    }

    private List<OrderLine> orderLines() {
        return some(() -> {
            OrderLine line = OrderLine.of(sku(), 1 + random.nextInt(4));
            line = chance(70) ? line.withPrice(random.nextInt(1000)).withMargin(random.nextInt(50) - 5) : line;
            line = chance(5) ? line.withLocation(location()) : line;
            return chance(1 + promotions) ? line.withCampaign(CAMPAIGNS.get(chance(3) ? 2 : random.nextInt(2))) : line;
        });
    }

    private List<Units> units() {
        return some(() -> Units.of(sku(), 1 + random.nextInt(2)));
    }
}
