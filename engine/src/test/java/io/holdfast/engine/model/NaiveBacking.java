package io.holdfast.engine.model;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;

/** Which orders have the real units, and at which location. */
abstract class NaiveBacking extends NaiveRouting {
    /** Returns whether anything changed. */
    boolean back(String sku) {
        places.keySet().stream()
                .map(place -> bin(sku, place))
                .forEach(bin -> bin.excused = Math.min(bin.excused, Math.max(-surplus(bin), 0)));
        List<Lot> lots = queue.stream().filter(lot -> lot.sku.equals(sku)).toList();
        List<Lot> firstToLose = new ArrayList<>(lots);
        Collections.reverse(firstToLose);
        firstToLose.sort(Comparator.comparing(lot -> lot.order.isPaidFor()));
        for (Lot lot : firstToLose) {
            while (lot.backed() > 0 && missing(bin(sku, lot.location)) > 0) {
                lot.unbacked++;
                lot.lost++;
                reached("backing lost");
            }
        }
        long before = watermark(sku);
        for (Lot lot : lots) {
            if (lot.unbacked > 0 && serve(lot)) {
                back(sku);
                return true;
            }
        }
        return watermark(sku) != before;
    }

    /** Returns whether its order moved whole. */
    private boolean serve(Lot lot) {
        int here = amountAt(lot, lot.location);
        if (here > 0) {
            reached(here > free(bin(lot.sku, lot.location)) ? "backing from the buffer" : "backing");
            giveBacking(lot, here);
        }
        if (lot.unbacked == 0 || lot.isPinned()) {
            return false;
        }
        List<String> others = serving(lot.order.region).stream()
                .filter(place -> !place.equals(lot.location) && isOpen(bin(lot.sku, place)))
                .toList();
        if (!lot.order.split) {
            return moveWhole(lot, others);
        }
        while (lot.unbacked > 0 && others.stream().anyMatch(place -> amountAt(lot, place) > 0)) {
            String to = best(
                    highest(others, place -> amountAt(lot, place)), List.of(lot.sku), lot.order.region, this::free);
            move(lot, amountAt(lot, to), to);
            reached("backing elsewhere");
        }
        return false;
    }

    private boolean moveWhole(Lot lot, List<String> others) {
        List<Lot> all = unshipped(lot.order, lot.location);
        boolean anyLost = all.stream().anyMatch(each -> each.lost > 0);
        List<String> fitting = others.stream()
                .filter(place -> all.stream().noneMatch(Lot::isPinned) && fits(all, place, anyLost))
                .toList();
        String to = best(fitting, List.of(lot.sku), lot.order.region, this::free);
        if (to != null) {
            all.forEach(each -> move(each, each.open, to));
            reached("moved whole");
        }
        return to != null;
    }

    static List<Lot> unshipped(Purchase order, String location) {
        return order.lots.stream()
                .filter(lot -> lot.open > 0 && lot.location.equals(location))
                .toList();
    }

    boolean fits(List<Lot> lots, String place, boolean bufferToo) {
        return lots.stream().collect(Collectors.groupingBy(lot -> lot.sku)).entrySet().stream()
                .allMatch(ofSku -> {
                    Bin bin = bin(ofSku.getKey(), place);
                    return ofSku.getValue().stream().mapToInt(lot -> lot.open).sum()
                                    <= (bufferToo && isOpen(bin) ? usable(bin) : free(bin))
                            && ofSku.getValue().stream()
                                            .mapToInt(lot -> lot.unbacked - lot.lost)
                                            .sum()
                                    <= unclaimed(bin.sku);
                });
    }

    /** Unit by unit: one that lost its backing takes any that is there, and another only one that is free and not set aside. */
    private int amountAt(Lot lot, String place) {
        Bin bin = bin(lot.sku, place);
        int units = 0;
        while (units < lot.unbacked
                && units < (units < lot.lost ? usable(bin) : Math.min(free(bin), unclaimed(lot.sku)))) {
            units++;
        }
        return units;
    }

    private static void giveBacking(Lot lot, int units) {
        lot.lost = Math.max(lot.lost - units, 0);
        lot.dropUnbacked(units);
    }

    void move(Lot lot, int units, String to) {
        List<Lot> lots = lot.order.lots;
        giveBacking(lot, Math.min(units, lot.unbacked));
        Lot twin = lots.stream()
                .skip(lots.indexOf(lot) + 1L)
                .filter(other ->
                        other.line == lot.line && other.location.equals(to) && other.charges.equals(lot.charges))
                .findFirst()
                .orElse(null);
        if (twin == null && units == lot.open && lot.shipped == 0) {
            lot.location = to;
            return;
        }
        if (twin == null) {
            twin = lot.sibling(to);
            twin.charges.addAll(lot.charges);
            lots.add(lots.indexOf(lot) + 1, twin);
            queue.add(queue.indexOf(lot), twin);
        }
        lot.open -= units;
        twin.open += units;
    }
}
