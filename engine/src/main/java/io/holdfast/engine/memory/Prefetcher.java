package io.holdfast.engine.memory;

/** Java has no prefetch instruction. Loads in a tight loop do the same job: their cache misses overlap. */
public final class Prefetcher {
    private final long[] addresses;
    private int count;

    // Kept so that the compiler cannot drop the loads.
    private long sum;

    public Prefetcher(int capacity) {
        addresses = new long[capacity];
    }

    void add(long address) {
        if (count == addresses.length) {
            fetch();
        }
        addresses[count++] = address;
    }

    public void fetch() {
        long loaded = sum;
        for (int i = 0; i < count; i++) {
            loaded += Memory.getLong(addresses[i]);
        }
        sum = loaded;
        count = 0;
    }
}
