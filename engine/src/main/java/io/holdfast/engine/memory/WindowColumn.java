package io.holdfast.engine.memory;

/**
 * A sum over recent time in each row of a table: five slices, of which the newest is still filling.
 *
 * <pre>
 * | number of the newest slice (8) | five sums (8 each), each at its slice's number modulo five |
 * </pre>
 */
public final class WindowColumn {
    private static final int SLICES = 5;
    private static final long MAX_SUM = Long.MAX_VALUE / 2 / SLICES;

    private final Table table;
    private final int offset;
    // Dividing costs more than all the rest of an addition, and a whole batch has one time.
    private long lastNowMs;
    private long lastWindowMs;
    private long lastSlice;

    public WindowColumn(Table table, int offset) {
        this.table = table;
        this.offset = offset;
    }

    public void add(int row, long amount, long nowMs, long windowMs) {
        long at = table.addressToChange(row) + offset;
        long slice = slice(nowMs, windowMs);
        long newest = Memory.getLong(at);
        if (slice != newest) {
            // An earlier slice means that the window was made longer, and the old sums no longer fit it.
            for (long stale = slice < newest ? SLICES : Math.min(slice - newest, SLICES); stale > 0; stale--) {
                Memory.putLong(sumAt(at, slice - stale + 1), 0);
            }
            Memory.putLong(at, slice);
        }
        Memory.putLong(sumAt(at, slice), Math.min(Memory.getLong(sumAt(at, slice)) + amount, MAX_SUM));
    }

    public long sum(int row, long nowMs, long windowMs) {
        long at = table.address(row) + offset;
        long slice = slice(nowMs, windowMs);
        long sum = 0;
        for (long kept = Memory.getLong(at); kept > slice - SLICES && kept <= slice; kept--) {
            sum += Memory.getLong(sumAt(at, kept));
        }
        return sum;
    }

    /** The time that a sum covers now. */
    public static long spanMs(long nowMs, long windowMs) {
        return nowMs - (nowMs * SLICES / windowMs - SLICES + 1) * windowMs / SLICES;
    }

    private long slice(long nowMs, long windowMs) {
        if (nowMs != lastNowMs || windowMs != lastWindowMs) {
            lastNowMs = nowMs;
            lastWindowMs = windowMs;
            lastSlice = nowMs * SLICES / windowMs;
        }
        return lastSlice;
    }

    private static long sumAt(long at, long slice) {
        return at + Long.BYTES + (long) Long.BYTES * Math.floorMod(slice, SLICES);
    }
}
