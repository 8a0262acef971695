package io.holdfast.engine.rules.orders;

import io.holdfast.engine.event.UnitsShippedWriter;
import io.holdfast.engine.rules.decision.Decision;
import io.holdfast.engine.rules.decision.Tally;
import io.holdfast.engine.rules.stock.Shelving;
import io.holdfast.engine.state.Locations;
import io.holdfast.engine.state.OrderMark;
import io.holdfast.engine.state.Pieces;
import io.holdfast.protocol.codec.Absent;
import io.holdfast.protocol.codec.Text;
import io.holdfast.protocol.message.CaseKind;
import io.holdfast.protocol.message.OrderState;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.wire.ShipView;
import io.holdfast.protocol.wire.UnitsView;

/**
 * Units leave the shelf. Without {@code occurredAt} that is a request, and is checked. With it, it is a fact, and is
 * recorded even for an order that is unpaid or has ended; that opens a case.
 */
public final class ShipRule extends OrderRule {

    private final Selection selection;
    private final Shelving shelving;
    private final Tally leaving = new Tally();

    /** By SKU, before the shipment. */
    private final Tally watermarks = new Tally();

    public ShipRule(Decision decision, Shelving shelving) {
        super(decision);
        this.shelving = shelving;
        selection = new Selection(decision);
    }

    public void decide(ShipView command) {
        if (decision.refusesFuture(command.occurredAt()) || retries.answers(command)) {
            return;
        }
        int order = existing(command.order());
        if (order == NONE) {
            return;
        }
        selection.begin(order);
        int location = selection.want(command.lines()) ? lookups.location(command.location()) : NONE;
        if (location == NONE) {
            return;
        }
        int named = command.location().isEmpty() ? NONE : location;
        if (command.lines().isEmpty() && !selection.wantAll(named)) {
            selection.wantAll(NONE);
        }
        selection.takeBacked(named);
        boolean backed = selection.isComplete() && !isAnyMissing();
        selection.takeAny(named);
        if (!selection.isComplete()) {
            selection.takeBacked(NONE);
            selection.takeAny(NONE);
        }
        boolean refused = command.hasOccurredAt() ? refusesFact(order, command) : refusesRequest(order, backed);
        boolean finishes = orders.isLive(order) && selection.isEverything();
        if (!refused && !(finishes ? room.refusesWrite() : room.refusesStep())) {
            ship(order, command, named);
        }
    }

    private boolean refusesRequest(int order, boolean backed) {
        if (orders.state(order) != OrderState.CONFIRMED) {
            refuseFor(order);
        } else if (!selection.isComplete()) {
            decision.refuse(Result.TOO_MANY);
        } else if (isHalted()) {
            decision.refuse(Result.HALTED);
        } else if (!backed) {
            decision.refuse(Result.NOT_BACKED);
        } else {
            return false;
        }
        return true;
    }

    private boolean refusesFact(int order, ShipView command) {
        // The warehouse may have been quicker than a cancel or an expiry. With neither, more than the order has is a
        // mistake.
        boolean released = orders.has(order, OrderMark.CANCELLED)
                || orders.has(order, OrderMark.UNITS_CANCELLED)
                || orders.state(order) == OrderState.EXPIRED;
        boolean hasRoomForStrays =
                released && selection.size() + command.lines().size() <= Pieces.MAX_AN_ORDER;
        if (orders.state(order) == OrderState.SHIPPED && (command.lines().isEmpty() || !released)) {
            refuseFor(order);
        } else if (orders.state(order) != OrderState.CONFIRMED
                && command.lines().isEmpty()) {
            decision.refuse(Result.INVALID, "lines is required, because the order is unpaid or has ended");
        } else if (!selection.isComplete() && !hasRoomForStrays) {
            decision.refuse(Result.TOO_MANY);
        } else {
            return false;
        }
        return true;
    }

    /** Whether a loss is still being settled, so that it is not yet known whose units are gone. */
    private boolean isAnyMissing() {
        for (int i = 0; i < selection.size(); i++) {
            if (selection.taken(i) > 0 && availability.missing(pieces.stock(selection.piece(i))) > 0) {
                return true;
            }
        }
        return false;
    }

    private boolean isHalted() {
        for (int i = 0; i < selection.size(); i++) {
            if (selection.taken(i) > 0 && availability.isShippingHalted(pieces.sku(selection.piece(i)))) {
                return true;
            }
        }
        return false;
    }

    /** {@code named} is where the units left from, or no row if that is where the order has them. */
    private void ship(int order, ShipView command, int named) {
        boolean paid = orders.state(order) == OrderState.CONFIRMED;
        boolean needsCase = !paid || !selection.isComplete();
        if (orders.state(order) == OrderState.WAITLISTED) {
            // Goods have left, so it must not be promoted and sent again.
            events.expire(order, false);
        }
        leaving.clear();
        watermarks.clear();
        long shipped = selection.total();
        long occurredAt = decision.notAfterNow(command.occurredAt());
        UnitsShippedWriter event = emit.unitsShipped();
        event.begin(occurredAt, orders.isLive(order), paid);
        for (int i = 0; i < selection.size(); i++) {
            int piece = selection.piece(i);
            int units = selection.taken(i);
            int from = named == NONE ? pieces.location(piece) : named;
            if (units > 0) {
                event.add(
                        i,
                        pieces.sku(piece),
                        from,
                        pieces.location(piece),
                        state.accounts().campaign(pieces.account(piece)),
                        units,
                        selection.takenUnbacked(i),
                        change(pieces.sku(piece), from, units, occurredAt));
            }
        }
        // Units that the order no longer has become new pieces of it.
        for (int i = 0, position = selection.size();
                needsCase && i < command.lines().size();
                i++) {
            UnitsView line = command.lines().get(i);
            int sku = state.skus().find(line.sku());
            int strays = (int) Math.min(line.quantity(), selection.stillWanted(sku));
            selection.want(sku, -strays);
            int from = Math.max(named, Locations.MAIN);
            if (strays > 0) {
                event.add(position++, sku, from, NONE, NONE, strays, 0, change(sku, from, strays, occurredAt));
                shipped += strays;
            }
        }
        event.end(command.order());
        for (int i = 0; command.hasOccurredAt() && i < leaving.size(); i++) {
            shelving.checkLoss(leaving.rowAt(i), watermarks.get(stocks.sku(leaving.rowAt(i))), false);
        }
        if (needsCase) {
            emit.caseOpened()
                    .write(
                            command.order(),
                            NONE,
                            CaseKind.STRAY_SHIPMENT.code(),
                            shipped - (paid ? selection.total() : 0),
                            Absent.LONG,
                            0,
                            Text.ABSENT,
                            Text.ABSENT);
        }
        reply.shipment().write(Result.OK, false, orders.state(order), shipped, needsCase);
    }

    /** The event has yet to be applied, so what its earlier pieces take from the same shelf is tallied. */
    private int change(int sku, int location, int units, long occurredAt) {
        int stock = stocks.find(sku, location);
        if (occurredAt != Absent.LONG) {
            watermarks.set(sku, state.skus().watermark(sku));
        }
        return (int) -leaving.addUpTo(stock, -shelving.change(stock, -units, occurredAt), stocks.onHand(stock));
    }
}
