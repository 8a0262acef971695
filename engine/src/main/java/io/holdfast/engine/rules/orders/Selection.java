package io.holdfast.engine.rules.orders;

import io.holdfast.engine.rules.decision.Decision;
import io.holdfast.engine.rules.decision.Rule;
import io.holdfast.engine.rules.decision.Tally;
import io.holdfast.engine.state.PieceList;
import io.holdfast.engine.state.Pieces;
import io.holdfast.protocol.codec.Entries;
import io.holdfast.protocol.wire.UnitsView;
import java.util.Arrays;

/** Chooses which of an order's open units a command means: so many of each SKU, from particular pieces. */
final class Selection extends Rule {
    private final Pieces pieces;

    private final PieceList list;
    private final int[] taken = new int[Pieces.MAX_AN_ORDER];
    private final Tally wanted = new Tally();
    private boolean live;

    Selection(Decision decision) {
        super(decision);
        pieces = state.pieces();

        list = new PieceList(state);
    }

    /** Starts with nothing wanted and nothing taken. */
    void begin(int order) {
        list.load(order);
        live = state.orders().isLive(order);
        Arrays.fill(taken, 0, list.size(), 0);
        wanted.clear();
    }

    void want(int sku, long units) {
        wanted.add(sku, units);
    }

    /** Wants all that is open at a location, or with no row anywhere, and returns whether there is any. */
    boolean wantAll(int location) {
        boolean any = false;
        for (int i = 0; i < list.size(); i++) {
            if (isAt(i, location) && pieces.open(list.get(i)) > 0) {
                want(pieces.sku(list.get(i)), pieces.open(list.get(i)));
                any = true;
            }
        }
        return any;
    }

    /** Wants a command's lines, or refuses it for an unknown SKU and returns false. */
    boolean want(Entries<UnitsView> lines) {
        for (int i = 0; i < lines.size(); i++) {
            int sku = lookups.sku(lines.get(i).sku());
            if (sku == NONE) {
                return false;
            }
            want(sku, lines.get(i).quantity());
        }
        return true;
    }

    /** For releasing: unbacked units first, then from the last line back. */
    void takeUnbackedFirst() {
        for (int i = list.size() - 1; i >= 0; i--) {
            takeUpTo(i, unbacked(i));
        }
        for (int i = list.size() - 1; i >= 0; i--) {
            takeUpTo(i, pieces.open(list.get(i)));
        }
    }

    /** These two take from one location, or with no row from any. */
    void takeBacked(int location) {
        for (int i = 0; i < list.size(); i++) {
            takeUpTo(i, isAt(i, location) ? pieces.open(list.get(i)) - unbacked(i) : 0);
        }
    }

    void takeAny(int location) {
        for (int i = 0; i < list.size(); i++) {
            takeUpTo(i, isAt(i, location) ? pieces.open(list.get(i)) : 0);
        }
    }

    /** Whether all that was wanted has been taken. */
    boolean isComplete() {
        for (int i = 0; i < wanted.size(); i++) {
            if (wanted.sumAt(i) > 0) {
                return false;
            }
        }
        return true;
    }

    /** Whether the order would have no open units left. */
    boolean isEverything() {
        for (int i = 0; i < list.size(); i++) {
            if (taken[i] < pieces.open(list.get(i))) {
                return false;
            }
        }
        return true;
    }

    long stillWanted(int sku) {
        return wanted.get(sku);
    }

    int size() {
        return list.size();
    }

    int piece(int position) {
        return list.get(position);
    }

    int taken(int position) {
        return taken[position];
    }

    /** By position. */
    int[] taken() {
        return taken;
    }

    long total() {
        long units = 0;
        for (int i = 0; i < list.size(); i++) {
            units += taken[i];
        }
        return units;
    }

    /** Of the units taken from a piece backed ones first, those that are unbacked. */
    int takenUnbacked(int position) {
        return Math.max(taken[position] - (pieces.open(list.get(position)) - unbacked(position)), 0);
    }

    private boolean isAt(int position, int location) {
        return location == NONE || pieces.location(list.get(position)) == location;
    }

    private int unbacked(int position) {
        return live ? state.claims().unbacked(list.get(position)) : 0;
    }

    private void takeUpTo(int position, int limit) {
        int sku = pieces.sku(list.get(position));
        int units = (int) Math.max(Math.min(limit - taken[position], wanted.get(sku)), 0);
        taken[position] += units;
        wanted.add(sku, -units);
    }
}
