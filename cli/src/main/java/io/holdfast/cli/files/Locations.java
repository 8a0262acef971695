package io.holdfast.cli.files;

import static java.util.stream.Collectors.joining;

import io.holdfast.protocol.Holdfast;
import io.holdfast.protocol.message.LocationSummary;
import io.holdfast.protocol.message.SetLocation;
import io.holdfast.tables.UnusableFileException;
import io.holdfast.tables.Words;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Checks a file's locations against the store's, so that a typo cannot double the stock. */
final class Locations {
    private static final int MAX_NAMED = 50;

    private Locations() {}

    static List<String> of(Holdfast shop) {
        return shop.listLocations().value().locations().stream()
                .map(LocationSummary::location)
                .toList();
    }

    static Set<String> unknown(List<String> known, Set<String> wanted) {
        Set<String> unknown = new LinkedHashSet<>(wanted);
        known.forEach(unknown::remove);
        return unknown;
    }

    /** Returns those that it created. */
    static List<String> require(Holdfast shop, Set<String> wanted, boolean create) throws IOException {
        List<String> known = of(shop);
        Set<String> unknown = unknown(known, wanted);
        List<String> lookalikes = lookalikes(known, unknown);
        if (!lookalikes.isEmpty()) {
            throw new UnusableFileException(
                    "nothing was imported, because of unknown locations that look like others: " + some(lookalikes)
                            + ". Correct the file or, if they are different places, declare them with set-location"
                            + (unknown.size() > lookalikes.size()
                                    ? ". All the unknown ones, which --create-locations declares: " + quoted(unknown)
                                    : ""));
        }
        if (!unknown.isEmpty() && !create) {
            throw new UnusableFileException("nothing was imported, because of unknown locations: " + quoted(unknown)
                    + ". Correct the file, or add --create-locations to declare them");
        }
        unknown.forEach(name -> shop.call(SetLocation.of(name)).value());
        return List.copyOf(unknown);
    }

    /** Those of {@code fresh} that differ from another name only in case, spacing or punctuation. */
    static List<String> lookalikes(Collection<String> known, Collection<String> fresh) {
        Map<String, String> byLook = new HashMap<>();
        known.forEach(name -> byLook.put(Words.fold(name), name));
        List<String> found = new ArrayList<>();
        for (String name : fresh) {
            String other = byLook.putIfAbsent(Words.fold(name), name);
            if (other != null && !other.equals(name)) {
                found.add(Words.quote(name) + " (like " + Words.quote(other) + ")");
            }
        }
        return found;
    }

    static String quoted(Collection<String> names) {
        return some(names.stream().map(Words::quote).toList());
    }

    private static String some(List<String> names) {
        return names.stream().limit(MAX_NAMED).collect(joining(", "))
                + (names.size() > MAX_NAMED ? " and " + (names.size() - MAX_NAMED) + " more" : "");
    }
}
