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

    /** The {@link NameSignature} of a SKU's name. They lie side by side, so a search reads few of the rows. */
    public long signature(int sku) {
        return signatures.get(sku);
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
