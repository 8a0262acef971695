package io.holdfast.engine.state;

import io.holdfast.engine.memory.Table;
import org.agrona.collections.IntArrayList;

/** One order's pieces by position: a reusable scratch list. */
public final class PieceList {
    private final Orders orders;
    private final Pieces pieces;
    private final IntArrayList rows = new IntArrayList();

    public PieceList(State state) {
        orders = state.orders();
        pieces = state.pieces();
    }

    public void load(int order) {
        rows.clear();
        for (int piece = orders.firstPiece(order); piece != Table.NONE; piece = pieces.next(piece)) {
            rows.addInt(piece);
        }
    }

    public int size() {
        return rows.size();
    }

    public int get(int position) {
        return rows.getInt(position);
    }

    void add(int piece) {
        rows.addInt(piece);
    }
}
