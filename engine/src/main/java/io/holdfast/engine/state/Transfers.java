package io.holdfast.engine.state;

import io.holdfast.engine.event.StockArrivedView;
import io.holdfast.engine.event.StockDispatchedView;
import io.holdfast.engine.memory.Arena;
import io.holdfast.engine.memory.Chain;
import io.holdfast.engine.memory.Table;
import io.holdfast.engine.memory.TextHasher;

/** Goods sent from one location to another. One that has ended is kept as long as a key, since its name is one. */
public final class Transfers extends TransferRows {
    private final Chain ended;

    Transfers(Arena arena, Table chunks, TextHasher hasher, Root root) {
        super(arena, chunks, hasher);
        ended = new Chain(root, RootRows.ENDED_TRANSFERS, this, LINKS);
    }

    public int inTransit(int transfer) {
        return quantity(transfer) - arrived(transfer) - lost(transfer);
    }

    public int firstEnded() {
        return ended.first(Root.ROW);
    }

    public int nextEnded(int transfer) {
        return ended.next(transfer);
    }

    void add(StockDispatchedView event, int destination, long nowMs) {
        int transfer = newRow(event.transfer());
        fingerprint(transfer, event.fingerprint());
        time(transfer, event.occurredAtOr(nowMs));
        stock(transfer, destination);
        from(transfer, event.from());
        quantity(transfer, event.quantity());
    }

    void arrive(StockArrivedView event, long nowMs) {
        int transfer = Declared.row(this, event.transfer());
        arrived(transfer, arrived(transfer) + event.quantity());
        lost(transfer, lost(transfer) + event.lost());
        if (inTransit(transfer) == 0) {
            time(transfer, nowMs);
            ended.insert(Root.ROW, transfer, NONE);
        }
    }

    void forgetFirstEnded() {
        int transfer = firstEnded();
        ended.remove(Root.ROW, transfer);
        freeRow(transfer);
    }
}
