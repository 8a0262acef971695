package io.holdfast.engine.ledger.index;

import io.holdfast.protocol.codec.Output;
import java.util.Arrays;
import java.util.stream.LongStream;
import org.agrona.collections.IntArrayList;
import org.agrona.collections.LongArrayList;

/** The blocks in which a SKU has postings, and what each did to its balances. */
public final class SkuTrail {
    private final LongArrayList blocks = new LongArrayList();
    private final IntArrayList ends = new IntArrayList();
    private final Output entries = new Output();
    private final Packed packed = new Packed();
    private final int sku;

    SkuTrail(int sku) {
        this.sku = sku;
    }

    /** Adds the balances that the SKU had when a block began. */
    public void addOpening(long block, Changes balances) {
        for (int i = 0; i < blocks.size() && blocks.getLong(i) < block; i++) {
            balances.addPacked(packed.wrap(entries.bytes(), i == 0 ? 0 : ends.getInt(i - 1), ends.getInt(i)));
        }
    }

    LongStream blocks() {
        return Arrays.stream(blocks.toLongArray());
    }

    void add(long block, byte[] bytes, int from, int to) {
        if (packed.wrap(bytes, from, to).hasMore() && packed.next() == sku) {
            blocks.addLong(block);
            entries.put(bytes, from, to - from);
            ends.addInt(entries.length());
        }
    }
}
