package io.holdfast.engine.ledger.index;

import io.holdfast.protocol.codec.Bytes;
import io.holdfast.protocol.codec.Output;
import java.util.stream.Stream;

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

    private final Output[] buckets = Stream.generate(Output::new).limit(BUCKETS).toArray(Output[]::new);
    private long after;
    private int bytes;

    static int bucketOf(long key) {
        return (int) (key >>> Integer.SIZE) & (BUCKETS - 1);
    }

    static void search(Output bucket, long after, long key, Visitor visitor) {
        byte[] entries = bucket.bytes();
        for (int at = 0; at < bucket.length(); ) {
            int end = at + ENTRY_HEADER + Bytes.getUnsignedByte(entries, at + Long.BYTES);
            if (Bytes.getInt(entries, at) == (int) key) {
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

    void search(long key, Visitor visitor) {
        search(buckets[bucketOf(key)], after, key, visitor);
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
