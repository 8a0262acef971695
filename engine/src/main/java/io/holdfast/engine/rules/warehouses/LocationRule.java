package io.holdfast.engine.rules.warehouses;

import io.holdfast.engine.rules.decision.Decision;
import io.holdfast.engine.rules.decision.Rule;
import io.holdfast.engine.rules.stock.Staleness;
import io.holdfast.engine.state.Locations;
import io.holdfast.engine.state.Setting;
import io.holdfast.protocol.codec.Absent;
import io.holdfast.protocol.codec.Text;
import io.holdfast.protocol.message.LocationKind;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.wire.HeartbeatView;
import io.holdfast.protocol.wire.SetLocationView;
import java.util.stream.IntStream;

/** Declares and changes locations, and hears their heartbeats. */
public final class LocationRule extends Rule {
    private interface Sink {
        void add(
                Text location,
                LocationKind kind,
                int bufferPercent,
                int safetyUnits,
                int maxAgeSeconds,
                boolean enabled,
                long asOf,
                long ageSeconds,
                boolean stale);
    }

    private final Locations locations;
    private final Staleness staleness;

    public LocationRule(Decision decision, Staleness staleness) {
        super(decision);
        this.staleness = staleness;
        locations = state.locations();
    }

    public void set(SetLocationView command) {
        if (retries.answers(command)) {
            return;
        }
        int location = locations.find(command.location());
        if (location == NONE && locations.size() == Locations.MAX) {
            decision.refuse(Result.CAPACITY, "There are " + Locations.MAX + " locations already.");
        } else if (!room.refusesOperator()) {
            if (location == NONE) {
                location = locations.size() + 1;
                emit.locationDeclared().write(location, command.location());
            }
            boolean hadBuffer = locations.hasBuffer(location);
            change(location, command);
            staleness.restart(location, hadBuffer || locations.hasBuffer(location));
            show(location);
        }
    }

    public void heartbeat(HeartbeatView command) {
        if (decision.refusesFuture("asOf", command.asOf()) || retries.answers(command)) {
            return;
        }
        int location = lookups.location(command.location());
        if (location != NONE && locations.kind(location) != LocationKind.CALLBACK) {
            decision.refuse(
                    Result.CONFLICT,
                    "Only a CALLBACK location is kept fresh by heartbeats. This one is " + locations.kind(location)
                            + ".");
        } else if (location != NONE && !room.refusesOperator()) {
            emit.sourceHeard().write(location, decision.notAfterNow(command.asOfOr(decision.nowMs())));
            staleness.watchLocation(location);
            show(location);
        }
    }

    public void list() {
        reply.locationPage().begin(Result.OK, false);
        IntStream.rangeClosed(Locations.MAIN, locations.size())
                .forEach(location -> describe(location, reply.locationPage()::add));
        reply.locationPage().end();
    }

    /** A buffer or an age that no operator has given follows the kind when that changes. */
    private void change(int location, SetLocationView command) {
        LocationKind kind =
                LocationKind.of(command.kindOr(locations.kind(location).code()));
        boolean sameKind = kind == locations.kind(location);
        int buffer = sameKind || locations.ownBuffer(location)
                ? locations.bufferPercent(location)
                : usual(kind, Setting.POLLED_BUFFER_PERCENT, Setting.CALLBACK_BUFFER_PERCENT);
        int maxAge = sameKind || locations.ownMaxAge(location)
                ? locations.maxAgeSeconds(location)
                : usual(kind, Setting.POLLED_MAX_AGE_SECONDS, Setting.CALLBACK_MAX_AGE_SECONDS);
        emit.locationChanged()
                .write(
                        location,
                        kind.code(),
                        command.bufferPercentOr(buffer),
                        command.safetyUnitsOr(locations.safetyUnits(location)),
                        command.maxAgeSecondsOr(maxAge),
                        command.enabledOr(locations.enabled(location)),
                        command.hasBufferPercent() || locations.ownBuffer(location),
                        command.hasMaxAgeSeconds() || locations.ownMaxAge(location));
    }

    private int usual(LocationKind kind, Setting polled, Setting callback) {
        return kind == LocationKind.OWN ? 0 : state.settings().getInt(kind == LocationKind.POLLED ? polled : callback);
    }

    private void show(int location) {
        describe(
                location,
                (name, kind, buffer, safety, maxAge, enabled, asOf, age, stale) -> reply.location()
                        .write(Result.OK, false, name, kind, buffer, safety, maxAge, enabled, asOf, age, stale));
    }

    private void describe(int location, Sink sink) {
        long heardAt = locations.heardAt(location);
        sink.add(
                locations.name(location),
                locations.kind(location),
                locations.bufferPercent(location),
                locations.safetyUnits(location),
                locations.maxAgeSeconds(location),
                locations.enabled(location),
                heardAt == 0 ? Absent.LONG : heardAt,
                heardAt == 0 ? Absent.LONG : (decision.nowMs() - heardAt) / 1000,
                locations.staleFrom(location, locations.asOf(location)) <= decision.nowMs());
    }
}
