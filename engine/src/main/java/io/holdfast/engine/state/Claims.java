package io.holdfast.engine.state;

import io.holdfast.engine.memory.Arena;
import io.holdfast.engine.memory.Chain;
import io.holdfast.protocol.message.OrderState;
import io.holdfast.protocol.message.Risk;

/** Each SKU's two lines for stock: its unbacked pieces, and behind them its waitlist. This keeps every watermark. */
public final class Claims extends ClaimRows {
    /** A place is counted this far. Further back it is worked out from tickets, which overlook those who have left. */
    private static final int EXACT_PLACES = 256;

    private final Root root;
    private final Skus skus;
    private final Stocks stocks;
    private final Orders orders;
    private final Pieces pieces;
    private final Unsettled unsettled;
    private final Catchments catchments;
    private final Chain debts;
    private final Chain waiters;

    Claims(Arena arena, State state) {
        super(arena);
        root = state.root();
        skus = state.skus();
        stocks = state.stocks();
        orders = state.orders();
        pieces = state.pieces();
        unsettled = state.unsettled();
        catchments = state.catchments();
        debts = new Chain(skus, SkuRows.DEBTS, this, LINKS);
        waiters = new Chain(skus, SkuRows.WAITERS, this, LINKS);
    }

    public int oldestDebt(int sku) {
        return debts.first(sku);
    }

    public int newestDebt(int sku) {
        return debts.last(sku);
    }

    /** In either line. */
    public int previous(int claim) {
        return debts.previous(claim);
    }

    public int oldestWaiter(int sku) {
        return waiters.first(sku);
    }

    /** In either line. */
    public int next(int claim) {
        return debts.next(claim);
    }

    public boolean isWaiter(int claim) {
        return orders.state(pieces.order(piece(claim))) == OrderState.WAITLISTED;
    }

    /** Of a live piece. */
    public int unbacked(int piece) {
        return pieces.claim(piece) == NONE ? 0 : (int) units(pieces.claim(piece));
    }

    /** Of a live piece. */
    public int backed(int piece) {
        return pieces.open(piece) - unbacked(piece);
    }

    public Risk riskOf(int piece) {
        int claim = pieces.claim(piece);
        return claim == NONE ? Risk.NONE : lost(claim) > 0 ? Risk.HIGH : risk(claim);
    }

    /** A waiter's place, from 1. */
    public int place(int claim) {
        int sku = pieces.sku(piece(claim));
        int place = 0;
        int ahead = claim;
        for (; next(claim) != NONE && ahead != NONE && place < EXACT_PLACES; ahead = waiters.previous(ahead)) {
            place++;
        }
        return ahead == NONE ? place : Math.min(ticket(claim) - ticket(waiters.first(sku)) + 1, skus.waiting(sku));
    }

    /** The units that must come before a claim is served: its own, and all that are ahead of it. */
    public long unitsToServe(int claim) {
        int sku = pieces.sku(piece(claim));
        boolean waits = isWaiter(claim);
        long units = 0;
        int ahead = claim;
        for (int steps = 0;
                next(claim) != NONE && ahead != NONE && steps < EXACT_PLACES;
                steps++, ahead = debts.previous(ahead)) {
            units += units(ahead);
        }
        if (ahead != NONE) {
            int first = (waits ? waiters : debts).first(sku);
            long all = waits ? skus.waitingUnits(sku) : skus.watermark(sku);
            units = next(claim) == NONE
                    ? all
                    : Math.max(units, Math.min(through(claim) - through(first) + units(first), all));
        }
        return units + (waits ? skus.watermark(sku) : 0);
    }

    /** Of a piece that has just been taken. */
    void overdraw(int piece, int units, Risk risk) {
        risk(open(piece, units, debts, NONE), risk);
        countUnbacked(piece, units, 0);
    }

    void lose(int piece, int units) {
        int claim = pieces.claim(piece);
        if (claim == NONE) {
            int newer = piece;
            while (newer != NONE && pieces.claim(newer) == NONE) {
                newer = pieces.newer(newer);
            }
            claim = open(piece, 0, debts, newer == NONE ? NONE : pieces.claim(newer));
        }
        units(claim, units(claim) + units);
        lost(claim, lost(claim) + units);
        countUnbacked(piece, units, units);
    }

    /** Real units take the place of unbacked ones: first of those that were lost. */
    void back(int piece, int units) {
        if (units > 0) {
            reduce(piece, units, Math.min(units, lost(pieces.claim(piece))));
        }
    }

    /** Unbacked units leave their order: last those that were lost. */
    void drop(int piece, int units) {
        if (units > 0) {
            reduce(piece, units, Math.max(lost(pieces.claim(piece)) - (unbacked(piece) - units), 0));
        }
    }

    /** Hands unbacked units to a new piece, which stands just before the old one. */
    void carryOver(int old, int piece, int units) {
        if (units > 0) {
            int from = pieces.claim(old);
            int claim = open(piece, units, debts, from);
            risk(claim, risk(from));
            lost(claim, Math.min(units, lost(from)));
            // For a moment the units count twice, which must not look like a shelf that needs less excusing.
            long excused = stocks.excused(pieces.stock(old));
            countUnbacked(piece, units, lost(claim));
            reduce(old, units, lost(claim));
            stocks.excused(pieces.stock(old), excused);
        }
    }

    /** Puts an order on the waitlist of its one SKU. */
    void join(int order) {
        long units = 0;
        for (int piece = orders.firstPiece(order); piece != NONE; piece = pieces.next(piece)) {
            units += pieces.open(piece);
        }
        int sku = pieces.sku(orders.firstPiece(order));
        unsettled.smallestWaiter(sku, skus.waiting(sku) == 0 ? units : Math.min(units, unsettled.smallestWaiter(sku)));
        countWaiting(open(orders.firstPiece(order), units, waiters, NONE), 1, units);
    }

    void leave(int order) {
        int piece = orders.firstPiece(order);
        countWaiting(pieces.claim(piece), -1, -units(pieces.claim(piece)));
        close(piece, waiters);
    }

    private int open(int piece, long units, Chain line, int successor) {
        int sku = pieces.sku(piece);
        int claim = newRow();
        int neighbour = successor == NONE ? line.last(sku) : successor;
        piece(claim, piece);
        units(claim, units);
        catchment(claim, catchmentOf(piece, line == waiters));
        // Row 0 is all zeros, so the first of a line needs no case of its own.
        ticket(claim, ticket(neighbour) + 1);
        through(claim, through(neighbour) + (successor == NONE ? units : 0));
        line.insert(sku, claim, successor);
        pieces.claim(piece, claim);
        return claim;
    }

    private void close(int piece, Chain line) {
        line.remove(pieces.sku(piece), pieces.claim(piece));
        freeRow(pieces.claim(piece));
        pieces.claim(piece, NONE);
    }

    private void reduce(int piece, int units, int lostUnits) {
        int claim = pieces.claim(piece);
        units(claim, units(claim) - units);
        lost(claim, lost(claim) - lostUnits);
        countUnbacked(piece, -units, -lostUnits);
        if (units(claim) == 0) {
            close(piece, debts);
        }
        unsettled.blocked().wakeForRoom(Blocked.POOL, 0);
    }

    private void countUnbacked(int piece, int units, int lostUnits) {
        int stock = pieces.stock(piece);
        int sku = stocks.sku(stock);
        stocks.changeWatermark(stock, units);
        catchments.change(sku, catchment(pieces.claim(piece)), units);
        skus.watermark(sku, skus.watermark(sku) + units);
        skus.lost(sku, skus.lost(sku) + lostUnits);
        root.watermark(Root.ROW, root.watermark() + units);
        unsettled.noteClaims(sku);
    }

    private void countWaiting(int claim, int count, long units) {
        int sku = pieces.sku(piece(claim));
        catchments.change(sku, catchment(claim), units);
        skus.waiting(sku, skus.waiting(sku) + count);
        skus.waitingUnits(sku, skus.waitingUnits(sku) + units);
        root.waitingOrders(Root.ROW, root.waitingOrders() + count);
        unsettled.noteClaims(sku);
    }

    /** A waiting order whose lines differ in where they may be served is counted as if it could be anywhere. */
    private int catchmentOf(int piece, boolean waits) {
        for (int other = pieces.next(piece); waits && other != NONE; other = pieces.next(other)) {
            if (pieces.namedLocation(other) != pieces.namedLocation(piece)) {
                return NONE;
            }
        }
        return catchments.findOrAdd(
                pieces.sku(piece), waits, orders.region(pieces.order(piece)), pieces.namedLocation(piece));
    }
}
