package io.holdfast.engine.ledger.index;

import io.holdfast.protocol.codec.Bytes;
import io.holdfast.protocol.codec.Output;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The index's newest entries, in memory until there are enough for a {@link Run}. A key's high bits choose a bucket,
 * whose entries are in the order of their blocks.
 *
 * <pre>
 * | the key's low bits (4) | the block's first sequence, less the run's start (4) | length (1) | value | ...
 * </pre>
 */
final class Tail {
    static final int BUCKETS = 1024;
    private static final int ENTRY_HEADER = 9;

    /** Takes an entry. The bytes are valid until it returns. */
    interface Visitor {
        void visit(long block, byte[] bytes, int from, int to);
    }

    /** Gives the visitor of the entries whose keys have these low bits, if they are wanted. */
    interface Visitors {
        @Nullable
        Visitor of(int lowBits);

        static Visitors only(long key, Visitor visitor) {
            return lowBits -> lowBits == (int) key ? visitor : null;
        }
    }

    private final Output[] buckets = Stream.generate(Output::new).limit(BUCKETS).toArray(Output[]::new);
    private long after;
    private int bytes;

    static int bucketOf(long key) {
        return (int) (key >>> Integer.SIZE) & (BUCKETS - 1);
    }

    static void search(Output bucket, long after, Visitors visitors) {
        byte[] entries = bucket.bytes();
        for (int at = 0; at < bucket.length(); ) {
            int end = at + ENTRY_HEADER + Bytes.getUnsignedByte(entries, at + Long.BYTES);
            Visitor visitor = visitors.of(Bytes.getInt(entries, at));
            if (visitor != null) {
                visitor.visit(after + Bytes.getInt(entries, at + Integer.BYTES), entries, at + ENTRY_HEADER, end);
            }
            at = end;
        }
    }

    /** Empties it, for the events that follow a sequence. */
    void restart(long sequence) {
        after = sequence;
        bytes = 0;
        Stream.of(buckets).forEach(bucket -> bucket.clearAndShrinkAbove(32 << 10));
    }

    void add(long key, long block, Output value) {
        Output bucket = buckets[bucketOf(key)];
        int at = bucket.claim(ENTRY_HEADER + value.length());
        Bytes.putLong(bucket.bytes(), at, Integer.toUnsignedLong((int) key) | (block - after) << Integer.SIZE);
        bucket.bytes()[at + Long.BYTES] = (byte) value.length();
        System.arraycopy(value.bytes(), 0, bucket.bytes(), at + ENTRY_HEADER, value.length());
        bytes += ENTRY_HEADER + value.length();
    }

    void search(int bucket, Visitors visitors) {
        search(buckets[bucket], after, visitors);
    }

    Output bucket(int number) {
        return buckets[number];
    }

    long after() {
        return after;
    }

    int bytes() {
        return bytes;
    }
}
