package io.holdfast.engine.state;

import io.holdfast.engine.event.AlertRaisedView;
import io.holdfast.engine.memory.Arena;
import io.holdfast.engine.memory.Table;
import io.holdfast.engine.memory.TextColumn;
import io.holdfast.protocol.codec.Text;
import java.util.stream.IntStream;

/** The newest alerts, by their number. Older ones are only in the ledger. */
public final class Alerts extends AlertRows {
    public static final int KEPT = 100_000;

    private final Root root;
    private final TextColumn subjects;
    private int open;

    Alerts(Arena arena, Table chunks, Root root) {
        super(arena);
        this.root = root;
        subjects = new TextColumn(this, SUBJECT, chunks);
    }

    public long newest() {
        return root.lastAlert(Root.ROW);
    }

    /** The row of an alert, or {@link #NONE}. */
    public int find(long number) {
        return number <= newest() && number > newest() - size() ? (int) ((number - 1) % KEPT) + 1 : NONE;
    }

    public Text subject(int row) {
        return subjects.load(row);
    }

    /** How many of them nobody has acknowledged. */
    public int open() {
        return open;
    }

    void acknowledge(int row) {
        open -= acknowledged(row) ? 0 : 1;
        acknowledged(row, true);
    }

    /** Once the rows have been filled from a snapshot. */
    void recount() {
        open = (int) IntStream.rangeClosed(1, size())
                .filter(row -> !acknowledged(row))
                .count();
    }

    void add(AlertRaisedView event, long nowMs) {
        Declared.checkNumber(newest() + 1, event.alert());
        if (size() == KEPT) {
            int oldest = find(event.alert() - KEPT);
            acknowledge(oldest);
            subjects.release(oldest);
            freeRow(oldest);
        }
        int row = newRow();
        open++;
        root.lastAlert(Root.ROW, event.alert());
        subjects.store(row, event.subject());
        raisedAt(row, nowMs);
        units(row, event.units());
        sku(row, event.sku());
        kind(row, event.kind());
    }
}
