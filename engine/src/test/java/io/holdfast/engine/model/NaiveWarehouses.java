package io.holdfast.engine.model;

import io.holdfast.protocol.message.Adjust;
import io.holdfast.protocol.message.AlertKind;
import io.holdfast.protocol.message.Arrive;
import io.holdfast.protocol.message.Command;
import io.holdfast.protocol.message.Count;
import io.holdfast.protocol.message.Dispatch;
import io.holdfast.protocol.message.Done;
import io.holdfast.protocol.message.Heartbeat;
import io.holdfast.protocol.message.Location;
import io.holdfast.protocol.message.LocationKind;
import io.holdfast.protocol.message.Receipt;
import io.holdfast.protocol.message.Receive;
import io.holdfast.protocol.message.Report;
import io.holdfast.protocol.message.ResolveCount;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.message.RouteEntry;
import io.holdfast.protocol.message.SetLocation;
import io.holdfast.protocol.message.SetRoute;
import io.holdfast.protocol.message.SetWeights;
import io.holdfast.protocol.message.Stocktake;
import io.holdfast.protocol.message.Transfer;
import io.holdfast.protocol.message.Weights;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Section 5 of the rules, but for routing. */
abstract class NaiveWarehouses extends NaiveOverdraft {
    private final Map<String, Journey> transfers = new HashMap<>();

    private static final class Journey {
        final Dispatch terms;
        int arrived;
        int lost;
        long endedAt;

        Journey(Dispatch terms) {
            this.terms = terms;
        }

        Transfer reply() {
            return new Transfer(terms.quantity() - arrived - lost, arrived, lost);
        }
    }

    /** Null for a command that is not of this section. */
    Object decideOnWarehouses(Command<?> any) {
        if (any instanceof Receive command) {
            place(command.location());
            settlePromise(command);
            return new Receipt(
                    takeIn(shelf(command.sku(), command.location()), command.quantity(), command.occurredAt()));
        } else if (any instanceof Adjust command) {
            return adjust(command);
        } else if (any instanceof Report command) {
            return report(command);
        } else if (any instanceof Count command) {
            return count(shelf(command.sku(), command.location()), command.quantity());
        } else if (any instanceof ResolveCount command) {
            return resolve(bin(known(command.sku()), place(command.location())), command.accept());
        } else if (any instanceof Dispatch command) {
            return dispatch(command);
        } else if (any instanceof Arrive command) {
            return arrive(command);
        } else if (any instanceof SetLocation command) {
            return setLocation(command);
        } else if (any instanceof Heartbeat command) {
            Place place = places.get(place(command.location()));
            require(place.kind == LocationKind.CALLBACK, Result.CONFLICT);
            place.heardAt = Math.max(place.heardAt, now);
            return describe(place);
        } else if (any instanceof SetRoute command) {
            RouteEntry route = new RouteEntry(
                    command.location(), command.region(), command.distance(), command.cost(), command.serves());
            duplicate =
                    route.equals(places.get(place(command.location())).routes.put(command.region(), route));
            regions.add(command.region());
            return new Done();
        } else if (any instanceof SetWeights command) {
            weights.put(command.category(), List.of(command.distance(), command.cover(), command.watermark()));
            return new Weights(command.distance(), command.cover(), command.watermark());
        }
        return null;
    }

    /** Creates the SKU if it is new. */
    private Bin shelf(String sku, String location) {
        Bin bin = bin(sku, place(location));
        products.computeIfAbsent(sku, Product::new);
        return bin;
    }

    private boolean isInFigure(Bin bin, Instant occurredAt) {
        return occurredAt != null && Math.min(occurredAt.toEpochMilli(), now) <= bin.asOf;
    }

    /** Returns the change in onHand. */
    long move(Bin bin, long units, Instant occurredAt) {
        if (units == 0 || isInFigure(bin, occurredAt)) {
            reached(units == 0 ? "nothing moved" : "a movement already in the figure");
            return 0;
        }
        long time = occurredAt == null ? now : Math.min(occurredAt.toEpochMilli(), now);
        boolean explains = units > 0 && occurredAt != null && time <= bin.lastOutAt;
        long change = units < 0 ? Math.max(units, -bin.onHand) : explains ? Math.max(units - bin.deficit, 0) : units;
        bin.deficit += change - units;
        bin.lastOutAt = units < 0 ? Math.max(bin.lastOutAt, time) : bin.lastOutAt;
        bin.variance -= occurredAt != null && time <= bin.countedAt ? change : 0;
        bin.moves.add(new Move(time, now, units));
        change(bin, change);
        return change;
    }

    private void change(Bin bin, long units) {
        bin.onHand += units;
        bin.stockedAt = units > 0 && bin.stockedAt == 0 ? now : bin.stockedAt;
    }

    private long takeIn(Bin bin, int units, Instant occurredAt) {
        long change = move(bin, units, occurredAt);
        if (units > 0) {
            bin.fixBuffer();
        }
        restock(bin.sku, change);
        return bin.onHand;
    }

    private void restock(String sku, long change) {
        if (change > 0) {
            products.get(sku).restockLevel = Math.max(sum(sku, this::spare) - watermark(sku), 0);
        }
    }

    private Receipt adjust(Adjust command) {
        Bin bin = bin(command.delta() < 0 ? known(command.sku()) : command.sku(), place(command.location()));
        require(or(command.expected(), bin.onHand) == bin.onHand, Result.CONFLICT);
        require(bin.onHand + command.delta() >= 0 || isInFigure(bin, command.occurredAt()), Result.TOO_MANY);
        move(shelf(command.sku(), command.location()), command.delta(), command.occurredAt());
        return new Receipt(bin.onHand);
    }

    private Receipt report(Report command) {
        Bin bin = bin(command.sku(), place(command.location()));
        long stated = command.asOf().toEpochMilli();
        duplicate = stated == bin.statedAsOf && Objects.equals(bin.statedQuantity, command.quantity());
        if (duplicate) {
            return new Receipt(bin.onHand);
        }
        require(
                stated > (stated > now ? bin.statedAsOf : bin.asOf) && stated >= bin.forgottenUpTo,
                Result.STALE_REPORT);
        shelf(command.sku(), command.location());
        long asOf = Math.min(stated, now);
        long figure = command.quantity()
                + bin.moves.stream()
                        .filter(move -> move.occurredAt() > asOf)
                        .mapToLong(Move::units)
                        .sum();
        long change = Math.max(figure, 0) - bin.onHand;
        long countedAt = asOf < bin.countedAt ? bin.countedAt : 0;
        long variance = countedAt == 0 ? 0 : bin.variance - change;
        replaceFigure(bin, asOf, change);
        bin.countedAt = countedAt;
        bin.variance = variance;
        bin.statedAsOf = stated;
        bin.statedQuantity = command.quantity();
        bin.deficit = Math.max(-figure, 0);
        bin.stockedAt = bin.stockedAt == 0 && command.quantity() > 0 ? now : bin.stockedAt;
        long excused = bin.place.kind == LocationKind.POLLED ? Math.max(-surplus(bin), 0) : 0;
        if (bin.excused == 0 && excused > 0) {
            alert(AlertKind.SUPPLIER_SHORT, bin.sku, excused, bin.place.name);
        }
        bin.excused = excused;
        restock(bin.sku, change);
        return new Receipt(bin.onHand);
    }

    private void replaceFigure(Bin bin, long asOf, long change) {
        change(bin, change);
        bin.fixBuffer();
        bin.asOf = bin.statedAsOf = asOf;
        bin.statedQuantity = null;
        bin.variance = bin.countedAt = bin.deficit = 0;
        bin.place.heardAt = Math.max(bin.place.heardAt, asOf);
    }

    private Stocktake count(Bin bin, int units) {
        long variance = units - bin.onHand;
        if (isSmall(variance, bin.onHand)) {
            replaceFigure(bin, now, variance);
        } else {
            bin.variance = variance;
            bin.countedAt = now;
            alert(AlertKind.VARIANCE_OPEN, bin.sku, variance, bin.place.name);
        }
        return new Stocktake(bin.onHand, variance);
    }

    static boolean isSmall(long variance, long books) {
        return Math.abs(variance) <= Math.max(3, books / 50);
    }

    private Stocktake resolve(Bin bin, boolean accept) {
        require(bin.countedAt != 0, Result.NO_VARIANCE);
        long variance = bin.variance;
        if (accept) {
            replaceFigure(bin, bin.countedAt, Math.max(variance, -bin.onHand));
        }
        bin.variance = bin.countedAt = 0;
        return new Stocktake(bin.onHand, variance);
    }

    private Transfer dispatch(Dispatch command) {
        Journey known = transfers.get(command.transfer());
        if (known != null) {
            require(known.terms.withKey("").equals(command.withKey("")), Result.CONFLICT);
            duplicate = true;
            return known.reply();
        }
        Bin from = bin(known(command.sku()), place(command.from()));
        Bin to = bin(command.sku(), place(command.to()));
        long allowed = unclaimed(from.sku) < free(from) ? unclaimed(from.sku) : usable(from);
        require(command.quantity() <= allowed || isInFigure(from, command.occurredAt()), Result.OUT_OF_STOCK);
        move(from, -command.quantity(), command.occurredAt());
        to.inTransit += command.quantity();
        return transfers
                .computeIfAbsent(command.transfer(), name -> new Journey(command))
                .reply();
    }

    private Transfer arrive(Arrive command) {
        Journey journey = transfers.get(command.transfer());
        require(journey != null, Result.UNKNOWN_TRANSFER);
        require(command.quantity() + command.lost() <= journey.reply().inTransit(), Result.TOO_MANY);
        journey.arrived += command.quantity();
        journey.lost += command.lost();
        journey.endedAt = now;
        Bin bin = bin(journey.terms.sku(), journey.terms.to());
        bin.inTransit -= command.quantity() + command.lost();
        takeIn(bin, command.quantity(), command.occurredAt());
        return journey.reply();
    }

    private Location setLocation(SetLocation command) {
        Place place = places.computeIfAbsent(command.location(), Place::new);
        place.declaredAt = place.declaredAt == 0 ? now : place.declaredAt;
        List<Object> before = List.of(place.kind, place.maxAge(), place.enabled);
        place.kind = or(command.kind(), place.kind);
        place.ownBuffer = or(command.bufferPercent(), place.ownBuffer);
        place.ownAge = or(command.maxAgeSeconds(), place.ownAge);
        place.safety = or(command.safetyUnits(), place.safety);
        place.enabled = or(command.enabled(), place.enabled);
        place.notedAt = before.equals(List.of(place.kind, place.maxAge(), place.enabled)) ? place.notedAt : 0;
        place.bins.values().forEach(Bin::fixBuffer);
        return describe(place);
    }

    private Location describe(Place place) {
        boolean heard = place.heardAt != 0;
        return new Location(
                place.name,
                place.kind,
                place.bufferPercent(),
                place.safety,
                place.maxAge(),
                place.enabled,
                heard ? Instant.ofEpochMilli(place.heardAt) : null,
                heard ? (now - place.heardAt) / 1000 : null,
                place.staleFrom(place.asOf()) <= now);
    }

    void alertOnStaleness() {
        for (Place place : places.values()) {
            List<Long> stale = place.bins.values().stream()
                    .filter(Bin::hasFigure)
                    .map(Bin::staleFrom)
                    .filter(from -> from <= now)
                    .toList();
            if (place.enabled
                    && now >= place.notedAt + 60_000
                    && stale.stream().anyMatch(from -> from > place.notedAt)) {
                place.notedAt = now;
                alert(AlertKind.STALE_SOURCE, null, stale.size(), place.name);
            }
        }
    }

    void forgetMovements(int keyRetentionSeconds) {
        transfers
                .values()
                .removeIf(journey -> journey.reply().inTransit() == 0 && isPast(journey.endedAt, keyRetentionSeconds));
        places.values().stream().flatMap(place -> place.bins.values().stream()).forEach(bin -> {
            while (!bin.moves.isEmpty() && isPast(bin.moves.get(0).bookedAt(), 25)) {
                bin.forgottenUpTo =
                        Math.max(bin.forgottenUpTo, bin.moves.remove(0).occurredAt());
            }
        });
    }
}
