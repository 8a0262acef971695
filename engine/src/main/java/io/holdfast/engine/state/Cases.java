package io.holdfast.engine.state;

import io.holdfast.engine.event.CaseOpenedView;
import io.holdfast.engine.memory.Arena;
import io.holdfast.engine.memory.Chain;
import io.holdfast.engine.memory.Table;
import io.holdfast.engine.memory.TextHasher;
import io.holdfast.protocol.codec.Bytes;
import io.holdfast.protocol.codec.Names;
import io.holdfast.protocol.codec.Text;
import io.holdfast.protocol.message.CaseKind;

/** Open cases. One has its order's id in its name, so that it can outlast the order. */
public final class Cases extends CaseRows {
    private static final int ID = Integer.BYTES;

    private final Skus skus;
    private final Chain byLoss;
    private final byte[] bytes = new byte[ID + Names.MAX_BYTES + Text.SHORT_LENGTH + Text.SLACK];
    private final Text key = new Text();
    private final Text order = new Text();

    Cases(Arena arena, Table chunks, TextHasher hasher, Skus skus, Losses losses) {
        super(arena, chunks, hasher);
        this.skus = skus;
        byLoss = new Chain(losses, LossRows.CASES, this, LINKS);
    }

    /** With no SKU, the order's case of a stray shipment. */
    public int find(Text orderId, int sku) {
        return size() == 0 ? NONE : find(key(orderId, sku));
    }

    /** Valid until this table is next asked for a name, or changed. */
    public Text order(int row) {
        Text name = name(row);
        return order.wrap(name.bytes(), name.offset() + ID, name.length() - ID);
    }

    public int first(int sku) {
        return byLoss.first(skus.loss(sku));
    }

    public int next(int row) {
        return byLoss.next(row);
    }

    /** More stray units join the case that is open. */
    void open(CaseOpenedView event, long nowMs) {
        int row = find(event.order(), event.sku());
        if (row == NONE) {
            row = newRow(key(event.order(), event.sku()));
            sku(row, event.sku());
            kind(row, CaseKind.of(event.kind()));
            situation(row, event.situation());
            value(row, event.value());
            openedAt(row, nowMs);
            if (event.sku() != NONE) {
                byLoss.insert(skus.loss(event.sku()), row, NONE);
            }
        }
        units(row, units(row) + event.units());
    }

    void close(int row) {
        if (sku(row) != NONE) {
            byLoss.remove(skus.loss(sku(row)), row);
        }
        freeRow(row);
    }

    private Text key(Text orderId, int sku) {
        Bytes.putInt(bytes, 0, sku);
        for (int at = 0; at < orderId.length(); at += Long.BYTES) {
            Bytes.putLong(bytes, ID + at, orderId.word(at));
        }
        return key.wrap(bytes, 0, ID + orderId.length());
    }
}
