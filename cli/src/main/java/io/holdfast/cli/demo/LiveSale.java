package io.holdfast.cli.demo;

import io.holdfast.client.ClientOptions;
import io.holdfast.client.HoldfastClient;
import io.holdfast.protocol.Holdfast;
import io.holdfast.protocol.RefusedException;
import io.holdfast.protocol.message.AlertKind;
import io.holdfast.protocol.message.Check;
import io.holdfast.protocol.message.ListAlerts;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.message.Role;
import io.holdfast.protocol.message.SetSettings;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** A shop's checkout, warehouses and planners, each with a token of its own. Owned by one thread. */
public final class LiveSale implements AutoCloseable {
    private static final long TICK_NANOS = TimeUnit.MILLISECONDS.toNanos(100);
    private static final Duration ALERTS_STAND = Duration.ofMinutes(1);
    private static final Set<AlertKind> ROUTINE_ALERTS = Set.of(AlertKind.LOW_STOCK, AlertKind.IDLE_LOCK);

    /** Waits of minutes and hours are cut short, so that there is soon something to see. */
    private static final SetSettings SETTINGS = SetSettings.of()
            .withHoldSeconds(6)
            .withPromotedHoldSeconds(60)
            .withOrderRetentionSeconds(1800)
            .withKeyRetentionSeconds(1800)
            .withReleaseSeconds(2)
            .withIndicatorWindowSeconds(300)
            .withPatrolSeconds(60)
            .withAccountsCheckSeconds(300)
            .withFullCheckSeconds(900);

    private final Holdfast planning;
    private final Holdfast checkout;
    private final Holdfast warehouse;
    private final Shoppers shoppers;
    private final List<Round> rounds;

    /** Work that comes again and again. */
    private static final class Round {
        final int everySeconds;
        final Runnable work;
        double dueSecond;

        Round(int firstSecond, int everySeconds, Runnable work) {
            dueSecond = firstSecond;
            this.everySeconds = everySeconds;
            this.work = work;
        }
    }

    /** Fills an empty store, of which {@code admin} is the administrator. */
    public LiveSale(Holdfast admin, ClientOptions server) throws IOException {
        planning = connect(admin, server, "planning", Role.OPERATOR);
        checkout = connect(admin, server, "web-shop", Role.CHECKOUT);
        warehouse = connect(admin, server, "warehouse", Role.WAREHOUSE);
        Serials serials = new Serials();
        Warehouses warehouses = new Warehouses(planning, warehouse, serials);
        Promotions promotions = new Promotions(planning, serials);
        Incidents incidents = new Incidents(planning, checkout, warehouse, serials);
        planning.call(SETTINGS).value();
        warehouses.open();
        promotions.open();
        incidents.open();
        shoppers = new Shoppers(checkout, warehouse, serials);
        shoppers.rush(Promotions.openingRush());
        rounds = List.of(
                new Round(0, 120, incidents::stage),
                new Round(0, 300, warehouses::transfer),
                new Round(0, 5, promotions::reportTraffic),
                new Round(3, 3600, this::runChecks),
                new Round(5, 30, warehouses::restock),
                new Round(45, 45, promotions::topUp),
                new Round(60, 15, this::acknowledgeRoutineAlerts));
    }

    /** Plays for as long as {@code going} says. */
    public void play(BooleanSupplier going) {
        long startNanos = System.nanoTime();
        for (double last = 0; going.getAsBoolean(); LockSupport.parkNanos(TICK_NANOS)) {
            double second = (System.nanoTime() - startNanos) / 1e9;
            try {
                // A machine that was suspended owes no orders for that time.
                shoppers.play(second, Math.min(second - last, 1));
                playRounds(second);
            } catch (RefusedException e) {
                // The server is stopping or busy. A shop would skip the round too.
                if (e.result() != Result.UNAVAILABLE) {
                    throw e;
                }
            }
            last = second;
        }
    }

    @Override
    public void close() {
        List.of(planning, checkout, warehouse).forEach(Holdfast::close);
    }

    private void playRounds(double second) {
        for (Round round : rounds) {
            if (round.dueSecond <= second) {
                round.dueSecond = second + round.everySeconds;
                round.work.run();
            }
        }
    }

    private void runChecks() {
        Stream.of(Check.PATROL, Check.ACCOUNTS, Check.FULL).forEach(planning::runCheck);
    }

    private void acknowledgeRoutineAlerts() {
        Instant old = Instant.now().minus(ALERTS_STAND);
        planning.call(ListAlerts.of().withLimit(1000)).value().alerts().stream()
                .filter(alert -> ROUTINE_ALERTS.contains(alert.kind())
                        && alert.raisedAt().isBefore(old))
                .forEach(alert -> planning.acknowledgeAlert(alert.alert()));
    }

    private static Holdfast connect(Holdfast admin, ClientOptions server, String name, Role role) throws IOException {
        String token = admin.createToken(name, role);
        return HoldfastClient.connect(new ClientOptions(server.address(), token, server.timeout(), server.tls()));
    }
}
