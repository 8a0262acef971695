package io.holdfast.cli.files;

import com.dynatrace.hash4j.hashing.HashStream64;
import com.dynatrace.hash4j.hashing.Hashing;
import java.util.Arrays;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.agrona.collections.LongArrayList;

/**
 * Finds the keys that a file has more than once, in 8 bytes a row. Keys are known by 64-bit hashes, which are seeded
 * afresh for each run. Two keys in ten million share one in about one run in 370,000.
 */
final class Repeats {
    static final int UNIQUE = -1;

    /** Sorting in buckets keeps each array small, so that none is copied whole to grow. */
    private static final int BUCKET_BITS = 8;

    private final HashStream64 hash =
            Hashing.komihash5_0(ThreadLocalRandom.current().nextLong()).hashStream();
    private final LongArrayList[] buckets =
            Stream.generate(LongArrayList::new).limit(1 << BUCKET_BITS).toArray(LongArrayList[]::new);
    private long[] repeated = {};
    private int[] counts = {};

    /** A stream to put a key's parts in. It is valid until the next call. */
    HashStream64 hash() {
        return hash.reset();
    }

    void add(long key) {
        // The buckets lie in the order of their keys, negative ones first.
        buckets[(int) (key >> (Long.SIZE - BUCKET_BITS)) + buckets.length / 2].addLong(key);
    }

    /** Ends the adding, and returns how many keys were repeated. */
    int seal() {
        LongStream.Builder keys = LongStream.builder();
        IntStream.Builder times = IntStream.builder();
        for (int bucket = 0; bucket < buckets.length; bucket++) {
            long[] sorted = buckets[bucket].toLongArray();
            buckets[bucket] = new LongArrayList();
            Arrays.sort(sorted);
            for (int from = 0, to = 1; from < sorted.length; from = to++) {
                while (to < sorted.length && sorted[to] == sorted[from]) {
                    to++;
                }
                if (to - from > 1) {
                    keys.add(sorted[from]);
                    times.add(to - from);
                }
            }
        }
        repeated = keys.build().toArray();
        counts = times.build().toArray();
        return repeated.length;
    }

    /** The key's number among the repeated ones, from 0, or {@link #UNIQUE}. */
    int slotOf(long key) {
        return Math.max(Arrays.binarySearch(repeated, key), UNIQUE);
    }

    int timesOf(long key) {
        int slot = slotOf(key);
        return slot == UNIQUE ? 1 : counts[slot];
    }
}
