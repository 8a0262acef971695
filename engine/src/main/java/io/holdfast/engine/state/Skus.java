package io.holdfast.engine.state;

import io.holdfast.engine.memory.Arena;
import io.holdfast.engine.memory.Cells;
import io.holdfast.engine.memory.Table;
import io.holdfast.engine.memory.TextHasher;
import io.holdfast.protocol.codec.Text;

/** The things for sale. */
public final class Skus extends SkuRows {
    private final Cells signatures;

    Skus(Arena arena, Table chunks, TextHasher hasher) {
        super(arena, chunks, hasher);
        signatures = new Cells(arena);
    }

    /**
     * The first SKU from {@code from} on whose name has all the bits of a {@link NameSignature}, or {@code end} if none before
     * that has. The signatures lie side by side, so this reads none of the rows.
     */
    public int firstWith(long signature, int from, int end) {
        int sku = from;
        while (sku < end && (signatures.get(sku) & signature) != signature) {
            sku++;
        }
        return sku;
    }

    int declare(Text name) {
        int sku = newRow(name);
        signatures.set(sku, NameSignature.of(name));
        return sku;
    }

    /** Once the rows have been filled from a snapshot. */
    void rebuildSignatures() {
        for (int sku = 1; sku <= size(); sku++) {
            signatures.set(sku, NameSignature.of(name(sku)));
        }
    }
}
