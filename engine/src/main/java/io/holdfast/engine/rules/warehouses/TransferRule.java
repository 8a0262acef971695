package io.holdfast.engine.rules.warehouses;

import io.holdfast.engine.rules.decision.Decision;
import io.holdfast.engine.rules.decision.Rule;
import io.holdfast.engine.rules.stock.Availability;
import io.holdfast.engine.rules.stock.Offer;
import io.holdfast.engine.rules.stock.Shelving;
import io.holdfast.engine.state.Stocks;
import io.holdfast.engine.state.Transfers;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.wire.ArriveView;
import io.holdfast.protocol.wire.DispatchView;

/** Goods on their way between locations, which are for sale at neither. A transfer's name is its key. */
public final class TransferRule extends Rule {
    private final Stocks stocks;
    private final Transfers transfers;
    private final Shelving shelving;
    private final Availability availability;
    private final Offer offer;

    public TransferRule(Decision decision, Shelving shelving) {
        super(decision);
        this.shelving = shelving;
        stocks = state.stocks();
        transfers = state.transfers();
        availability = new Availability(state);
        offer = new Offer(state, availability);
    }

    public void dispatch(DispatchView command) {
        if (decision.refusesSame(command.from(), command.to(), "location")
                || decision.refusesFuture(command.occurredAt())
                || retries.answers(command)
                || answersRetry(command)) {
            return;
        }
        int sku = lookups.sku(command.sku());
        int from = sku == NONE ? NONE : lookups.location(command.from());
        int to = from == NONE ? NONE : lookups.location(command.to());
        if (to == NONE) {
            return;
        }
        int stock = stocks.find(sku, from);
        long occurredAt = decision.notAfterNow(command.occurredAt());
        long allowed = notSetAside(sku, from);
        if (allowed < command.quantity() && !stocks.isInFigure(stock, occurredAt)) {
            decision.refuse(
                    Result.OUT_OF_STOCK, "Only " + allowed + " units there are not set aside for orders or campaigns.");
        } else if (!room.refusesNew()) {
            int change = shelving.change(stock, -command.quantity(), occurredAt);
            emit.stockDispatched()
                    .write(
                            command.transfer(),
                            sku,
                            from,
                            to,
                            command.quantity(),
                            change,
                            occurredAt,
                            retries.fingerprint(command));
            shelving.after(sku, from);
            show(transfers.find(command.transfer()), false);
        }
    }

    public void arrive(ArriveView command) {
        long units = (long) command.quantity() + command.lostOr(0);
        if (units == 0) {
            decision.refuse(Result.INVALID, "quantity and lost must not both be 0");
            return;
        }
        if (decision.refusesFuture(command.occurredAt()) || retries.answers(command)) {
            return;
        }
        int transfer = transfers.find(command.transfer());
        int stock = transfers.stock(transfer);
        int sku = stocks.sku(stock);
        if (transfer == NONE) {
            decision.refuse(Result.UNKNOWN_TRANSFER);
        } else if (units > transfers.inTransit(transfer)) {
            decision.refuse(Result.TOO_MANY, "Only " + transfers.inTransit(transfer) + " units are still on the way.");
        } else if (!shelving.refusesTotal(sku, command.quantity()) && !room.refusesOperator()) {
            long occurredAt = decision.notAfterNow(command.occurredAt());
            int change = shelving.change(stock, command.quantity(), occurredAt);
            emit.stockArrived()
                    .write(
                            command.transfer(),
                            sku,
                            stocks.location(stock),
                            command.quantity(),
                            command.lostOr(0),
                            change,
                            occurredAt);
            shelving.restock(sku, change);
            shelving.after(sku, stocks.location(stock));
            show(transfer, false);
        }
    }

    /** The buffer, and what a disabled location has, may go too, once nobody needs any of what is free there. */
    private long notSetAside(int sku, int location) {
        int stock = stocks.find(sku, location);
        long unowed = Math.min(offer.load(sku, true).general(), offer.free()[location]);
        return unowed < availability.free(stock) ? unowed : stocks.usable(stock);
    }

    private boolean answersRetry(DispatchView command) {
        int transfer = transfers.find(command.transfer());
        if (transfer != NONE && transfers.fingerprint(transfer) != retries.fingerprint(command)) {
            decision.refuse(Result.CONFLICT, "A transfer of other contents has this name. Use a new one.");
        } else if (transfer != NONE) {
            show(transfer, true);
        }
        return transfer != NONE;
    }

    private void show(int transfer, boolean duplicate) {
        reply.transfer()
                .write(
                        Result.OK,
                        duplicate,
                        transfers.inTransit(transfer),
                        transfers.arrived(transfer),
                        transfers.lost(transfer));
    }
}
