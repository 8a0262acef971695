package io.holdfast.engine.rules.demand;

/** Units of one line at one location: what becomes a piece of the order. Reusable. */
public final class Take {
    int line;
    int location;
    int units;
    int unbacked;
    int piece;

    /** The position of its line. */
    public int line() {
        return line;
    }

    public int location() {
        return location;
    }

    public int units() {
        return units;
    }

    /** Says which of the order's pieces it is, if that is not the one at its own position. */
    public void placeAt(int position) {
        piece = position;
    }
}
