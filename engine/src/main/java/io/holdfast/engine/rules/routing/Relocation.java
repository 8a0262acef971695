package io.holdfast.engine.rules.routing;

import io.holdfast.engine.rules.decision.Decision;
import io.holdfast.engine.rules.decision.Rule;
import io.holdfast.engine.rules.decision.Tally;
import io.holdfast.engine.rules.stock.Availability;
import io.holdfast.engine.rules.stock.Offer;
import io.holdfast.engine.state.Claims;
import io.holdfast.engine.state.Orders;
import io.holdfast.engine.state.Pieces;
import io.holdfast.protocol.codec.Absent;
import io.holdfast.protocol.message.OrderState;
import org.agrona.collections.IntArrayList;

/** Moves a live order's units to a location that has real ones for them. */
public final class Relocation extends Rule {
    private final Orders orders;
    private final Pieces pieces;
    private final Claims claims;
    private final Availability availability;
    private final Offer offer;

    // By SKU, of the pieces that were gathered: all units, and the unbacked ones that were sold as overdraft.
    private final Tally units = new Tally();
    private final Tally overdraft = new Tally();
    private final IntArrayList gathered = new IntArrayList();
    private boolean anyLost;
    private int newPieces;

    public Relocation(Decision decision) {
        super(decision);
        orders = state.orders();
        pieces = state.pieces();
        claims = state.claims();
        availability = new Availability(state);
        offer = new Offer(state, availability);
    }

    /** Takes in hand an order's unshipped units at a location, and returns how many pieces have any. */
    public int gather(int order, int from) {
        units.clear();
        overdraft.clear();
        gathered.clear();
        anyLost = false;
        newPieces = 0;
        for (int piece = orders.firstPiece(order); piece != NONE; piece = pieces.next(piece)) {
            if (pieces.location(piece) == from && pieces.open(piece) > 0) {
                int lost = claims.lost(pieces.claim(piece));
                gathered.addInt(piece);
                units.add(pieces.sku(piece), pieces.open(piece));
                overdraft.add(pieces.sku(piece), claims.unbacked(piece) - lost);
                anyLost |= lost > 0;
                newPieces += pieces.shipped(piece) > 0 ? 1 : 0;
            }
        }
        return gathered.size();
    }

    /** By SKU. */
    public Tally gathered() {
        return units;
    }

    /** Whether the order would stay within its bound on pieces. */
    public boolean hasRoom(int order) {
        return pieces.count(order) + newPieces <= Pieces.MAX_AN_ORDER;
    }

    /**
     * The first of the gathered SKUs that a location lacks, or no row. An order that is {@code owed} the stock goes
     * before those that are fenced off for, and if it lost its backing may use the buffer too.
     */
    public int firstShort(int to, boolean owed) {
        for (int i = 0; i < units.size(); i++) {
            int sku = units.rowAt(i);
            int stock = state.stocks().find(sku, to);
            offer.load(sku, !owed);
            long there = owed && anyLost && availability.isOpen(stock, to)
                    ? state.stocks().usable(stock)
                    : offer.free()[to];
            if (there < units.sumAt(i) || offer.general() < overdraft.get(sku)) {
                return sku;
            }
        }
        return NONE;
    }

    public void moveGathered(int to) {
        for (int i = 0; i < gathered.size(); i++) {
            move(gathered.getInt(i), pieces.open(gathered.getInt(i)), to);
        }
    }

    /** Whether some of a piece's units could go to a location without the order passing its bound on pieces. */
    public boolean canSplit(int piece, int to) {
        return twin(piece, to) != NONE || pieces.count(pieces.order(piece)) < Pieces.MAX_AN_ORDER;
    }

    /** Unbacked units go first. */
    public void move(int piece, int count, int to) {
        int order = pieces.order(piece);
        int twin = twin(piece, to);
        emit.unitsMoved()
                .write(
                        orders.name(order),
                        pieces.position(piece),
                        pieces.sku(piece),
                        pieces.location(piece),
                        to,
                        count,
                        Math.min(count, claims.unbacked(piece)),
                        orders.state(order) == OrderState.CONFIRMED,
                        twin == NONE ? Absent.INT : pieces.position(twin));
    }

    /** A later piece of the same line there, which the units can join, so that a trickle of stock makes no more. */
    private int twin(int piece, int to) {
        for (int other = pieces.next(piece);
                other != NONE && pieces.line(other) == pieces.line(piece);
                other = pieces.next(other)) {
            if (pieces.location(other) == to && state.charges().areAlike(piece, other)) {
                return other;
            }
        }
        return NONE;
    }
}
