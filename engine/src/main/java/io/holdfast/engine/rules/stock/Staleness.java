package io.holdfast.engine.rules.stock;

import io.holdfast.engine.rules.decision.Decision;
import io.holdfast.engine.rules.decision.Rule;
import io.holdfast.engine.rules.decision.Timers;
import io.holdfast.engine.state.Locations;
import io.holdfast.protocol.message.AlertKind;
import io.holdfast.protocol.message.LocationKind;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Alerts when a location's figures go stale. Selling does not wait for this: it looks at their age itself. A feed that
 * dies takes all its SKUs with it, so there is one alert for a location's whole round, and at most one a minute.
 */
public final class Staleness extends Rule {
    private static final long QUIET_MS = 60_000;
    private static final int ROWS_A_SLICE = 512;
    private static final int ROUNDS_A_SLICE = 8;

    /** After a round, a rest of a millisecond for so many rows keeps rounds under a few percent of the engine's time. */
    private static final int ROWS_A_RESTING_MS = 500;

    /** A walk over one location's stock. */
    private static final class Round {
        long dueMs = Timers.NEVER;
        long restsUntilMs;
        boolean reviews;
        int next;
        int rows;
        long stale;
        boolean anyNew;
        long earliestMs;
    }

    private final Locations locations;
    private final Availability availability;
    private final Round[] rounds =
            Stream.generate(Round::new).limit(Locations.MAX + 1).toArray(Round[]::new);

    private long nextDueMs = Timers.NEVER;

    public Staleness(Decision decision) {
        super(decision);
        locations = state.locations();
        availability = new Availability(state);
    }

    /** Starts a round afresh. With {@code reviews}, as when buffers change, it has each SKU's alerts looked at too. */
    public void restart(int location, boolean reviews) {
        Round round = rounds[location];
        round.reviews |= reviews;
        round.next = NONE;
        round.restsUntilMs = 0;
        walk(location, round);
    }

    /** Has every location looked at, since the rounds are not stored. */
    public void start() {
        IntStream.rangeClosed(Locations.MAIN, locations.size())
                .forEach(location -> schedule(location, decision.nowMs()));
    }

    public long nextDueMs() {
        return nextDueMs;
    }

    /** In the order of locations, not of when each fell due, which a restart would change. */
    public void slice() {
        int left = ROUNDS_A_SLICE;
        for (int location = Locations.MAIN;
                nextDueMs <= decision.nowMs() && location <= locations.size() && left > 0;
                location++) {
            left -= rounds[location].dueMs <= decision.nowMs() ? 1 : 0;
            check(location);
        }
    }

    private void check(int location) {
        if (rounds[location].dueMs <= decision.nowMs()) {
            walk(location, rounds[location]);
        }
    }

    /** Sees that a round is due when this stock, whose figure may have changed, goes stale. */
    public void watch(int stock) {
        int location = state.stocks().location(stock);
        if (locations.kind(location) == LocationKind.CALLBACK) {
            watchLocation(location);
        } else if (!locations.isPlain(location)) {
            expect(location, unnotedFrom(stock));
        }
    }

    /** Likewise for a location that goes stale as a whole. */
    public void watchLocation(int location) {
        long staleFrom = locations.staleFrom(location, locations.asOf(location));
        expect(location, staleFrom > locations.stalenessNotedAt(location) ? staleFrom : Timers.NEVER);
    }

    private void expect(int location, long staleFrom) {
        Round round = rounds[location];
        if (round.next != NONE) {
            round.earliestMs = Math.min(round.earliestMs, staleFrom);
        } else if (dueMs(location, staleFrom) < round.dueMs) {
            schedule(location, dueMs(location, staleFrom));
            check(location);
        }
    }

    private void walk(int location, Round round) {
        if (round.next == NONE) {
            boolean needed = round.reviews || locations.maxAgeSeconds(location) > 0;
            round.next = needed ? locations.newestStock(location) : NONE;
            round.rows = 0;
            round.stale = 0;
            round.anyNew = false;
            round.earliestMs = Timers.NEVER;
        }
        for (int left = ROWS_A_SLICE; left > 0 && round.next != NONE; left--) {
            visit(round.next, round);
            round.next = state.stocks().olderAtLocation(round.next);
        }
        if (round.next != NONE) {
            schedule(location, decision.nowMs());
            return;
        }
        round.reviews = false;
        round.restsUntilMs = 0;
        if (round.anyNew && dueMs(location, 0) <= decision.nowMs()) {
            emit.stalenessNoted().write(location);
            declare.alert(AlertKind.STALE_SOURCE, NONE, round.stale, locations.name(location));
            round.anyNew = false;
        }
        round.restsUntilMs = decision.nowMs() + round.rows / ROWS_A_RESTING_MS;
        schedule(location, dueMs(location, round.anyNew ? 0 : round.earliestMs));
    }

    private void visit(int stock, Round round) {
        long staleFrom = unnotedFrom(stock);
        round.rows++;
        round.stale += isWatched(stock) && availability.staleFrom(stock) <= decision.nowMs() ? 1 : 0;
        if (staleFrom <= decision.nowMs()) {
            round.anyNew = true;
        } else {
            round.earliestMs = Math.min(round.earliestMs, staleFrom);
        }
        if (round.reviews) {
            state.unsettled().review(state.stocks().sku(stock));
        }
    }

    /** When stock goes stale, or never if an alert has covered that. */
    private long unnotedFrom(int stock) {
        long staleFrom = isWatched(stock) ? availability.staleFrom(stock) : Timers.NEVER;
        return staleFrom > locations.stalenessNotedAt(state.stocks().location(stock)) ? staleFrom : Timers.NEVER;
    }

    private boolean isWatched(int stock) {
        return locations.enabled(state.stocks().location(stock)) && availability.asOf(stock) != 0;
    }

    private long dueMs(int location, long staleFrom) {
        return Math.max(
                staleFrom, Math.max(locations.stalenessNotedAt(location) + QUIET_MS, rounds[location].restsUntilMs));
    }

    private void schedule(int location, long dueMs) {
        rounds[location].dueMs = dueMs;
        nextDueMs = IntStream.rangeClosed(Locations.MAIN, locations.size())
                .mapToLong(each -> rounds[each].dueMs)
                .min()
                .orElseThrow();
    }
}
