package io.holdfast.engine.rules.demand;

import static io.holdfast.engine.memory.Table.NONE;

import io.holdfast.engine.rules.routing.Router;
import io.holdfast.engine.rules.stock.Offer;
import io.holdfast.engine.state.Locations;
import java.util.stream.Stream;

/** Where the units that an order was granted are taken from. Every line has one take at least. Reusable. */
public final class Takes {
    private final Basket basket;
    private final Router router;
    private Take[] takes = {};
    private int size;

    Takes(Basket basket, Router router) {
        this.basket = basket;
        this.router = router;
    }

    public int size() {
        return size;
    }

    public Take get(int index) {
        return takes[index];
    }

    /** For an order that only waits: each line, whole, where it will stay until it is routed. */
    public void rest() {
        size = 0;
        for (int i = 0; i < basket.size(); i++) {
            add(i, basket.line(i).restingPlace, basket.line(i).units);
        }
    }

    void place() {
        size = 0;
        if (basket.split) {
            chooseLocations();
        }
        for (int i = 0; i < basket.size(); i++) {
            Want line = basket.line(i);
            int fixed = basket.fixedLocation(line);
            int first = size;
            if (line.granted == 0) {
                add(i, fixed == NONE ? line.restingPlace : fixed, 0);
            } else if (fixed != NONE) {
                add(i, fixed, line.granted).unbacked = line.unbacked;
            } else {
                takeReal(i, line);
                overdraw(i, line, first);
            }
        }
    }

    private void chooseLocations() {
        for (int i = 0; i < basket.keptAt.size(); i++) {
            router.prefer(basket.keptAt.getInt(i));
        }
        for (int i = 0; i < basket.size(); i++) {
            Want line = basket.line(i);
            if (line.named == NONE) {
                line.need.want(line.granted - line.unbacked);
            } else if (line.granted > 0) {
                router.prefer(line.named);
            }
        }
        router.cover();
    }

    /** Whole from the first chosen location that has it, and else from each in turn. */
    private void takeReal(int index, Want line) {
        Offer offer = line.need.offer();
        int left = line.granted - line.unbacked;
        int from = 0;
        while (from < router.chosenCount() && offer.free()[router.chosen(from)] < left) {
            from++;
        }
        for (int i = from == router.chosenCount() ? 0 : from; left > 0; i++) {
            int units = (int) Math.min(left, offer.free()[router.chosen(i)]);
            if (units > 0) {
                add(index, router.chosen(i), units);
                offer.takeAt(router.chosen(i), units);
                left -= units;
            }
        }
    }

    private void overdraw(int index, Want line, int first) {
        if (line.unbacked > 0) {
            // Only a forced order is granted units that no location can take.
            int location = Math.max(router.overdraftLocation(line.need), Locations.MAIN);
            int at = first;
            while (at < size && takes[at].location != location) {
                at++;
            }
            Take take = at < size ? takes[at] : add(index, location, 0);
            take.units += line.unbacked;
            take.unbacked = line.unbacked;
        }
    }

    private Take add(int line, int location, int units) {
        if (size == takes.length) {
            takes = Stream.concat(Stream.of(takes), Stream.generate(Take::new).limit(size + 1L))
                    .toArray(Take[]::new);
        }
        Take take = takes[size];
        take.line = line;
        take.location = location;
        take.units = units;
        take.unbacked = 0;
        take.piece = size++;
        return take;
    }
}
