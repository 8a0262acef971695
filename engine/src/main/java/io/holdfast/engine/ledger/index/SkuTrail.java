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
    private final Changes balances = new Changes();
    // How many entries those add up.
    private int summed;

    SkuTrail(int sku) {
        this.sku = sku;
    }

    /** The balances that the SKU had when a block began. They move there from the block last asked for. */
    public Changes openingOf(long block) {
        while (summed < blocks.size() && blocks.getLong(summed) < block) {
            balances.addPacked(entry(summed++), 1);
        }
        while (summed > 0 && blocks.getLong(summed - 1) >= block) {
            balances.addPacked(entry(--summed), -1);
        }
        return balances;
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

    private Packed entry(int index) {
        return packed.wrap(entries.bytes(), index == 0 ? 0 : ends.getInt(index - 1), ends.getInt(index));
    }
}
