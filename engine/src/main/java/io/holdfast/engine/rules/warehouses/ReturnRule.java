package io.holdfast.engine.rules.warehouses;

import io.holdfast.engine.rules.decision.Decision;
import io.holdfast.engine.rules.decision.Tally;
import io.holdfast.engine.rules.orders.OrderRule;
import io.holdfast.engine.rules.orders.Recall;
import io.holdfast.engine.rules.orders.Refunds;
import io.holdfast.engine.rules.stock.Shelving;
import io.holdfast.protocol.codec.Absent;
import io.holdfast.protocol.message.Refund;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.wire.GoodsView;
import io.holdfast.protocol.wire.InspectView;
import io.holdfast.protocol.wire.ReturnView;
import io.holdfast.protocol.wire.WriteOffView;

/** Returned units go to inspection, never straight on sale; from there to the shelf, or among the damaged. */
public final class ReturnRule extends OrderRule {
    private final Shelving shelving;
    private final Refunds refunds;
    private final Recall recall;
    private final Tally wanted = new Tally();

    public ReturnRule(Decision decision, Shelving shelving) {
        super(decision);
        this.shelving = shelving;
        refunds = new Refunds(decision);
        recall = new Recall(decision);
    }

    public void takeBack(ReturnView command) {
        if (decision.refusesFuture(command.occurredAt()) || retries.answers(command)) {
            return;
        }
        int order = command.order().isEmpty() ? NONE : recall.find(command.order());
        if ((order == NONE && !command.order().isEmpty()) || !lookups.tally(command.lines(), wanted)) {
            return;
        }
        int location = lookups.location(command.location());
        if (location == NONE
                || (order != NONE && refunds.refusesBeyondShipped(order, wanted, false))
                || room.refusesStep()) {
            return;
        }
        for (int i = 0; i < command.lines().size(); i++) {
            GoodsView line = command.lines().get(i);
            emit.unitsReturned()
                    .write(
                            command.order(),
                            state.skus().find(line.sku()),
                            location,
                            line.quantity(),
                            decision.notAfterNow(command.occurredAt()));
        }
        recall.changed(order, command.order());
        reply.done().write(Result.OK, false);
    }

    public void inspect(InspectView command) {
        if (refusesInvalid(command) || decision.refusesFuture(command.occurredAt()) || retries.answers(command)) {
            return;
        }
        int order = command.order().isEmpty() ? NONE : recall.find(command.order());
        int sku = order == NONE && !command.order().isEmpty() ? NONE : lookups.sku(command.sku());
        int location = sku == NONE ? NONE : lookups.location(command.location());
        if (location == NONE) {
            return;
        }
        int stock = stocks.find(sku, location);
        int units = command.passed() + command.failed();
        wanted.clear();
        wanted.add(sku, units);
        long full = order == NONE ? Absent.LONG : refunds.price(order, sku, units);
        if (units > stocks.inspection(stock)) {
            decision.refuse(Result.TOO_MANY, "Only " + stocks.inspection(stock) + " units await inspection there.");
        } else if (order != NONE && refunds.refusesBeyondShipped(order, wanted, true)) {
            return;
        } else if (full != Absent.LONG && command.amount() > full) {
            decision.refuse(Result.TOO_MANY, "Those units cost only " + full + ".");
        } else if (!shelving.refusesTotal(sku, command.passed()) && !room.refusesStep()) {
            book(command, stock, full);
            recall.changed(order, command.order());
        }
    }

    public void writeOff(WriteOffView command) {
        if (decision.refusesFuture(command.occurredAt()) || retries.answers(command)) {
            return;
        }
        int sku = lookups.sku(command.sku());
        int location = sku == NONE ? NONE : lookups.location(command.location());
        if (location == NONE) {
            return;
        }
        long damaged = stocks.damaged(stocks.find(sku, location));
        long units = command.hasQuantity() ? command.quantity() : damaged;
        if (units > damaged || damaged == 0) {
            decision.refuse(Result.TOO_MANY, "There are " + damaged + " damaged units there.");
        } else if (!room.refusesOperator()) {
            emit.stockWrittenOff()
                    .write(sku, location, units, decision.notAfterNow(command.occurredAt()), command.reason());
            reply.disposal().write(Result.OK, false, units);
        }
    }

    private boolean refusesInvalid(InspectView command) {
        if (command.passed() + command.failed() == 0) {
            decision.refuse(Result.INVALID, "passed and failed must not both be 0");
        } else if (command.hasAmount() && command.refund() != Refund.PART.code()) {
            decision.refuse(Result.INVALID, "amount goes only with refund PART");
        } else {
            return false;
        }
        return true;
    }

    private void book(InspectView command, int stock, long full) {
        int sku = stocks.sku(stock);
        long occurredAt = decision.notAfterNow(command.occurredAt());
        Refund refund = Refund.of(command.refundOr(Refund.FULL.code()));
        long amount = refund == Refund.FULL ? full : refund == Refund.PART ? command.amount() : 0;
        emit.returnInspected()
                .write(
                        command.order(),
                        sku,
                        stocks.location(stock),
                        command.passed(),
                        command.failed(),
                        shelving.change(stock, command.passed(), occurredAt),
                        occurredAt);
        emit.refundDue().write(command.order(), sku, command.passed() + command.failed(), refund.code(), amount);
        shelving.after(sku, stocks.location(stock));
        reply.inspection()
                .write(
                        Result.OK,
                        false,
                        stocks.onHand(stock),
                        stocks.inspection(stock),
                        stocks.damaged(stock),
                        refund,
                        amount);
    }
}
