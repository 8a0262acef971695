package io.holdfast.engine.state;

import io.holdfast.engine.memory.Arena;
import io.holdfast.engine.memory.Chain;
import io.holdfast.engine.memory.Memory;
import io.holdfast.engine.memory.Table;
import io.holdfast.engine.memory.TextHasher;
import io.holdfast.protocol.codec.Absent;
import io.holdfast.protocol.message.OrderState;

/** Orders by id, and the finished ones in the order that they finished. */
public final class Orders extends OrderRows {
    /** The fingerprint of an order that was cancelled before anyone reserved it. */
    public static final long NEVER_RESERVED = 0;

    private final Chain finished;

    Orders(Arena arena, Table chunks, TextHasher hasher, Root root) {
        super(arena, chunks, hasher);
        finished = new Chain(root, RootRows.FINISHED_ORDERS, this, LINKS);
    }

    public boolean has(int order, OrderMark mark) {
        return (marks(order) & mark.bit()) != 0;
    }

    public boolean maySplit(int order) {
        return !has(order, OrderMark.NEVER_SPLIT);
    }

    /** Whether its open units count as held or committed. */
    public boolean isLive(int order) {
        OrderState state = state(order);
        return state == OrderState.HELD || state == OrderState.CONFIRMED;
    }

    /** Whether all there is of it is a cancel of an id that was not in memory. */
    public boolean isBlank(int order) {
        return firstPiece(order) == NONE;
    }

    public boolean hasDeadline(int order) {
        OrderState state = state(order);
        return state == OrderState.HELD || state == OrderState.WAITLISTED;
    }

    /** A deposit counts as payment when units are short. */
    public boolean isPaidFor(int order) {
        return has(order, OrderMark.PAID) || has(order, OrderMark.DEPOSIT);
    }

    /** The deadline of a held or waitlisted order, or {@link Absent#LONG}. */
    public long deadline(int order) {
        return hasDeadline(order) ? time(order) : Absent.LONG;
    }

    public int firstFinished() {
        return finished.first(Root.ROW);
    }

    public int nextFinished(int order) {
        return finished.next(order);
    }

    void mark(int order, OrderMark mark) {
        marks(order, marks(order) | mark.bit());
    }

    void unmark(int order, OrderMark mark) {
        marks(order, marks(order) & ~mark.bit());
    }

    void addFinished(int order) {
        finished.insert(Root.ROW, order, NONE);
    }

    void removeFinished(int order) {
        finished.remove(Root.ROW, order);
    }

    // An order with a deadline is not among the finished, so Deadlines may use its links.

    int earlier(int order) {
        return Memory.getInt(address(order, ROW_LENGTH) + LINKS);
    }

    /** Makes an order the last of its run. */
    void startDeadline(int order, long deadline, int earlier) {
        Memory.putLong(addressToChange(order, ROW_LENGTH) + LINKS, Integer.toUnsignedLong(earlier));
        initTime(order, deadline);
    }

    void earlier(int order, int value) {
        Memory.putInt(addressToChange(order, ROW_LENGTH) + LINKS, value);
    }

    int later(int order) {
        return Memory.getInt(address(order, ROW_LENGTH) + LINKS + Integer.BYTES);
    }

    void later(int order, int value) {
        Memory.putInt(addressToChange(order, ROW_LENGTH) + LINKS + Integer.BYTES, value);
    }
}
