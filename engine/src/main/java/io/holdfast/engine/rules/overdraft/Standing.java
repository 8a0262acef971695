package io.holdfast.engine.rules.overdraft;

import static io.holdfast.engine.memory.Table.NONE;

import io.holdfast.engine.rules.stock.Availability;
import io.holdfast.engine.state.Claims;
import io.holdfast.engine.state.OrderMark;
import io.holdfast.engine.state.Pieces;
import io.holdfast.engine.state.State;
import io.holdfast.engine.state.Supplies;
import io.holdfast.protocol.codec.Absent;
import io.holdfast.protocol.message.Outlook;
import io.holdfast.protocol.message.Risk;

/** Where one order stands in the lines for stock: its risk, its place, and when supply should reach it. Reusable. */
public final class Standing {
    private final State state;
    private final Claims claims;
    private final Supplies supplies;
    private final Availability availability;
    private long unbacked;
    private Risk risk = Risk.NONE;
    private int place = Absent.INT;
    private boolean waits;
    private boolean promised;
    private long expectedAt;
    private int restockPercent;

    public Standing(State state) {
        this.state = state;
        claims = state.claims();
        supplies = state.supplies();
        availability = new Availability(state);
    }

    /** That of an order which is wholly backed. */
    public void clear() {
        if (waits) {
            unbacked = 0;
            risk = Risk.NONE;
            place = Absent.INT;
            waits = false;
        }
    }

    public void load(int order) {
        clear();
        promised = true;
        expectedAt = 0;
        restockPercent = 100;
        Pieces pieces = state.pieces();
        for (int piece = state.orders().firstPiece(order); piece != NONE; piece = pieces.next(piece)) {
            int claim = pieces.claim(piece);
            if (claim == NONE) {
                continue;
            }
            if (claims.isWaiter(claim)) {
                place = claims.place(claim);
            } else {
                unbacked += claims.units(claim);
                risk = claims.riskOf(piece).code() > risk.code() ? claims.riskOf(piece) : risk;
            }
            waits = true;
            findSupply(pieces.sku(piece), claim);
        }
    }

    public long unbacked() {
        return unbacked;
    }

    public Risk risk() {
        return risk;
    }

    public boolean isPending(int order) {
        return risk == Risk.HIGH && !state.orders().has(order, OrderMark.APPROVED);
    }

    /** These four are absent where they do not apply. */
    public int place() {
        return place;
    }

    public int outlook() {
        return !waits ? Absent.CODE : (promised ? Outlook.PROMISED : Outlook.NOT_PROMISED).code();
    }

    public long expectedAt() {
        return waits && promised ? expectedAt : Absent.LONG;
    }

    public int restockPercent() {
        return waits && promised ? restockPercent : Absent.CODE;
    }

    /** Of an order's several claims, the latest date and the least reliable supplier decide. */
    private void findSupply(int sku, int claim) {
        int supply = supplies.earliest(sku);
        long needed = supply == NONE || !promised ? 0 : claims.unitsToServe(claim);
        if (needed > 0 && claims.isWaiter(claim)) {
            // Units too few for any who wait stay free, and count towards its turn.
            needed = Math.max(needed - availability.unclaimed(sku), 1);
        }
        while (supply != NONE && (supplies.overdue(supply) || (needed -= supplies.quantity(supply)) > 0)) {
            supply = supplies.later(supply);
        }
        if (supply == NONE) {
            promised = false;
        } else {
            expectedAt = Math.max(expectedAt, supplies.dueAt(supply));
            restockPercent = Math.min(restockPercent, state.suppliers().onTimePercent(supplies.supplier(supply)));
        }
    }
}
