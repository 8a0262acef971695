package io.holdfast.engine.state;

import io.holdfast.engine.event.LocationChangedView;
import io.holdfast.engine.memory.Arena;
import io.holdfast.engine.memory.Table;
import io.holdfast.engine.memory.TextHasher;
import io.holdfast.protocol.codec.Text;
import io.holdfast.protocol.message.LocationKind;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The places that keep stock. They are few and seldom change, so what every order asks of them is kept in arrays. */
public final class Locations extends LocationRows {
    /** The default location, declared with the store. */
    public static final int MAIN = 1;

    public static final int MAX = 500;

    private Text[] names = {};
    private int[] ranks = {};
    private boolean[] plain = {};
    private boolean allPlain;

    Locations(Arena arena, Table chunks, TextHasher hasher) {
        super(arena, chunks, hasher);
    }

    @Override
    public Text name(int location) {
        return names[location];
    }

    /** Its position in the order of names. */
    public int rank(int location) {
        return ranks[location];
    }

    /** Whether all its usable units are free: it is enabled, keeps no buffer and never goes stale. */
    public boolean isPlain(int location) {
        return plain[location];
    }

    public boolean areAllPlain() {
        return allPlain;
    }

    public boolean hasBuffer(int location) {
        return bufferPercent(location) > 0 || safetyUnits(location) > 0;
    }

    long bufferOf(int location, long onHand) {
        return safetyUnits(location) + onHand * bufferPercent(location) / 100;
    }

    int declare(Text name, long nowMs) {
        int location = newRow(name);
        kind(location, LocationKind.OWN);
        enabled(location, true);
        declaredAt(location, nowMs);
        reload();
        return location;
    }

    void change(LocationChangedView event) {
        int location = event.location();
        if (event.kind() != kind(location).code()
                || event.maxAgeSeconds() != maxAgeSeconds(location)
                || event.enabled() != enabled(location)) {
            stalenessNotedAt(location, 0);
        }
        kind(location, LocationKind.of(event.kind()));
        bufferPercent(location, event.bufferPercent());
        safetyUnits(location, event.safetyUnits());
        maxAgeSeconds(location, event.maxAgeSeconds());
        enabled(location, event.enabled());
        ownBuffer(location, event.ownBuffer());
        ownMaxAge(location, event.ownMaxAge());
        bufferEpoch(location, bufferEpoch(location) + 1);
        reload();
    }

    /** The first moment at which a figure of this time is too old, or never. */
    public long staleFrom(int location, long asOf) {
        return maxAgeSeconds(location) == 0 ? Long.MAX_VALUE : asOf + 1000L * maxAgeSeconds(location) + 1;
    }

    /** Its newest word, or before any the time that it was declared. */
    public long asOf(int location) {
        return heardAt(location) == 0 ? declaredAt(location) : heardAt(location);
    }

    void reload() {
        String[] all = IntStream.range(0, rowLimit())
                .mapToObj(location -> super.name(location).toString())
                .toArray(String[]::new);
        String[] sorted = Stream.of(all).sorted().toArray(String[]::new);
        names = Stream.of(all)
                .map(name -> name.isEmpty() ? Text.ABSENT : Text.of(name))
                .toArray(Text[]::new);
        ranks = Stream.of(all)
                .mapToInt(name -> Arrays.binarySearch(sorted, name))
                .toArray();
        plain = new boolean[all.length];
        for (int location = MAIN; location < all.length; location++) {
            plain[location] = enabled(location) && !hasBuffer(location) && maxAgeSeconds(location) == 0;
        }
        allPlain = IntStream.range(MAIN, all.length).allMatch(this::isPlain);
    }
}
