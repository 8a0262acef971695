package io.holdfast.engine.ledger.index;

import io.holdfast.protocol.codec.Output;
import java.nio.charset.StandardCharsets;
import org.agrona.collections.Long2LongHashMap;

/** Names by number, in memory that is used again. As strings they would be copied by each collection, while the engine waits. */
final class PackedNames {
    private static final long ABSENT = -1;

    private final Output bytes = new Output();
    // Each value is an offset, and then a length.
    private final Long2LongHashMap places = new Long2LongHashMap(ABSENT);

    void clear() {
        bytes.clear();
        places.clear();
    }

    void put(int number, String name) {
        byte[] encoded = name.getBytes(StandardCharsets.UTF_8);
        places.put(number, (long) bytes.length() << Integer.SIZE | encoded.length);
        bytes.put(encoded, 0, encoded.length);
    }

    boolean has(int number) {
        return places.containsKey(number);
    }

    String get(int number) {
        long place = places.get(number);
        return new String(bytes.bytes(), (int) (place >>> Integer.SIZE), (int) place, StandardCharsets.UTF_8);
    }
}
