package io.holdfast.engine.rules.orders;

import io.holdfast.engine.event.OrderAmendedWriter;
import io.holdfast.engine.rules.decision.Decision;
import io.holdfast.engine.rules.decision.Tally;
import io.holdfast.engine.rules.demand.Basket;
import io.holdfast.engine.rules.demand.Demand;
import io.holdfast.engine.rules.demand.Take;
import io.holdfast.engine.rules.demand.Takes;
import io.holdfast.engine.rules.demand.Want;
import io.holdfast.engine.state.OrderMark;
import io.holdfast.engine.state.PieceList;
import io.holdfast.engine.state.Pieces;
import io.holdfast.protocol.codec.Absent;
import io.holdfast.protocol.message.OrderState;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.wire.AmendView;
import io.holdfast.protocol.wire.OrderLineView;
import java.util.stream.IntStream;
import org.agrona.collections.IntArrayList;

/** Replaces an unpaid order's lines in one step. Kept units keep their place, and only added ones are checked. */
public final class AmendRule extends OrderRule {
    private static final int END = -1;

    private final Demand demand;
    private final Basket basket;
    private final PieceList old;

    // By the position of each old piece: its units that no line has kept yet, and the next piece that is sold on the
    // same terms.
    private final int[] backedLeft = new int[Pieces.MAX_AN_ORDER];
    private final int[] unbackedLeft = new int[Pieces.MAX_AN_ORDER];
    private final int[] dropped = new int[Pieces.MAX_AN_ORDER];
    private final int[] nextAlike = new int[Pieces.MAX_AN_ORDER];
    private final Tally firstAlike = new Tally();

    // Each run of units that is kept: its line, the old piece, and how many.
    private final IntArrayList keptLines = new IntArrayList();
    private final IntArrayList keptPieces = new IntArrayList();
    private final IntArrayList keptUnits = new IntArrayList();

    public AmendRule(Decision decision, Demand demand) {
        super(decision);
        this.demand = demand;
        basket = demand.basket();
        old = new PieceList(state);
    }

    public void decide(AmendView command) {
        if (retries.answers(command)) {
            return;
        }
        int order = existing(command.order());
        int region = command.region().isEmpty()
                ? orders.region(order)
                : state.regions().numberOf(command.region());
        if (order == NONE
                || !demand.resolve(command.lines(), orders.buyer(order), region, orders.maySplit(order))
                || refusesState(order)) {
            return;
        }
        chooseKeptUnits(order);
        if (demand.refusesMissingBuyer()) {
            return;
        }
        demand.fill(Demand.Footing.NEWCOMER);
        if (demand.shortfall() != Result.OK) {
            demand.refuse();
        } else if (!demand.place(keptUnits.size())) {
            refusePieces();
        } else if (!room.refusesNew()) {
            if (IntStream.range(0, old.size()).anyMatch(i -> dropped[i] > 0)) {
                events.drop(order, dropped);
            }
            replaceLines(command);
            demand.emitTerms(command.order());
            // What it dropped may back what it has just overdrawn.
            for (int i = 0; demand.isOverdrawn() && i < basket.size(); i++) {
                state.unsettled().touch(basket.line(i).sku());
            }
            replyReservation(order, false);
        }
    }

    private boolean refusesState(int order) {
        if (orders.state(order) != OrderState.HELD) {
            refuseFor(order);
            return true;
        }

        if (orders.has(order, OrderMark.STRAYED)) {
            decision.refuse(Result.SHIPPED, "Some of the order has shipped. Cancel the units that are not wanted.");
            return true;
        }
        return false;
    }

    /** Each line keeps what it can of the same SKU and campaign: backed units first, so that unbacked ones are dropped. */
    private void chooseKeptUnits(int order) {
        old.load(order);
        firstAlike.clear();
        for (int i = old.size() - 1; i >= 0; i--) {
            int piece = old.get(i);
            int terms = pieces.account(piece) == NONE ? pieces.sku(piece) : -pieces.account(piece);
            backedLeft[i] = state.claims().backed(piece);
            unbackedLeft[i] = state.claims().unbacked(piece);
            nextAlike[i] = (int) firstAlike.get(terms) + END;
            firstAlike.set(terms, i - END);
        }
        keptLines.clear();
        keptPieces.clear();
        keptUnits.clear();
        for (int i = 0; i < basket.size(); i++) {
            Want line = basket.line(i);
            int terms = line.campaign() == NONE ? line.sku() : -state.accounts().find(line.campaign(), line.sku());
            int first = (int) firstAlike.get(terms) + END;
            while (first != END && backedLeft[first] + unbackedLeft[first] == 0) {
                first = nextAlike[first];
                firstAlike.set(terms, first - END);
            }
            keep(i, first, backedLeft);
            keep(i, first, unbackedLeft);
        }
        for (int i = 0; i < old.size(); i++) {
            dropped[i] = backedLeft[i] + unbackedLeft[i];
            demand.credit(old.get(i), dropped[i], unbackedLeft[i]);
        }
    }

    private void keep(int index, int first, int[] left) {
        Want line = basket.line(index);
        for (int from = first; from != END && line.units() > 0; from = nextAlike[from]) {
            int units = basket.mayKeep(line, pieces.location(old.get(from))) ? Math.min(line.units(), left[from]) : 0;
            int last = keptUnits.size() - 1;
            if (units > 0 && last >= 0 && keptLines.getInt(last) == index && keptPieces.getInt(last) == from) {
                keptUnits.setInt(last, keptUnits.getInt(last) + units);
            } else if (units > 0) {
                keptLines.addInt(index);
                basket.keepAt(pieces.location(old.get(from)));
                keptPieces.addInt(from);
                keptUnits.addInt(units);
            }
            left[from] -= units;
            line.keep(units);
        }
    }

    private void replaceLines(AmendView command) {
        OrderAmendedWriter event = emit.orderAmended();
        event.begin();
        Takes takes = demand.takes();
        for (int i = 0, kept = 0, next = 0, position = 0; i < basket.size(); i++) {
            OrderLineView named = command.lines().get(i);
            Want line = basket.line(i);
            for (; kept < keptLines.size() && keptLines.getInt(kept) == i; kept++, position++) {
                int from = keptPieces.getInt(kept);
                event.add(
                        line.sku(),
                        pieces.location(old.get(from)),
                        i,
                        keptUnits.getInt(kept),
                        named.price(),
                        named.margin(),
                        from,
                        line.campaign(),
                        line.named() != NONE);
            }
            for (; next < takes.size() && takes.get(next).line() == i; next++) {
                Take take = takes.get(next);
                if (take.units() > 0) {
                    event.add(
                            line.sku(),
                            take.location(),
                            i,
                            take.units(),
                            named.price(),
                            named.margin(),
                            Absent.INT,
                            line.campaign(),
                            line.named() != NONE);
                    take.placeAt(position++);
                }
            }
        }
        event.end(command.order(), command.region());
    }
}
