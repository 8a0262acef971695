package io.holdfast.engine.rules.stock;

import static io.holdfast.engine.memory.Table.NONE;

import io.holdfast.engine.rules.decision.Tally;
import io.holdfast.engine.state.OrderMark;
import io.holdfast.engine.state.Orders;
import io.holdfast.engine.state.Pieces;
import io.holdfast.engine.state.State;
import io.holdfast.engine.state.Stocks;
import io.holdfast.protocol.message.Risk;

/** Which of one order's units are unbacked. A watermark falls on unpaid orders before paid ones, and on the newest first. */
public final class Backing {
    private final Stocks stocks;
    private final Orders orders;
    private final Pieces pieces;
    private final Availability availability;
    private final Tally piecesOfShortStock = new Tally();
    private final Tally unbackedByPiece = new Tally();
    private long total;

    public Backing(State state) {
        stocks = state.stocks();
        orders = state.orders();
        pieces = state.pieces();
        availability = new Availability(state);
    }

    /** Works it out for an order, with one pass over the queue of each stock that is short. Usually none is. */
    public void load(int order) {
        total = 0;
        unbackedByPiece.clear();
        piecesOfShortStock.clear();
        for (int piece = orders.firstPiece(order); piece != NONE && orders.isLive(order); piece = pieces.next(piece)) {
            if (pieces.open(piece) > 0 && availability.watermark(pieces.stock(piece)) > 0) {
                piecesOfShortStock.add(pieces.stock(piece), 1);
            }
        }
        for (int i = 0; i < piecesOfShortStock.size(); i++) {
            share(piecesOfShortStock.rowAt(i), order, piecesOfShortStock.sumAt(i));
        }
    }

    public long unbacked() {
        return total;
    }

    public int unbacked(int piece) {
        return total == 0 ? 0 : (int) unbackedByPiece.get(piece);
    }

    /** With no overdraft to cover it, any unbacked unit is a high risk. */
    public Risk risk() {
        return total > 0 ? Risk.HIGH : Risk.NONE;
    }

    private void share(int stock, int order, long ownPieces) {
        boolean paid = isPaid(order);
        long left = availability.watermark(stock) - (paid ? stocks.held(stock) - stocks.deposited(stock) : 0);
        long unseen = ownPieces;
        for (int piece = pieces.newest(stocks.sku(stock)); left > 0 && unseen > 0; piece = pieces.older(piece)) {
            if (pieces.stock(piece) == stock && pieces.open(piece) > 0 && isPaid(pieces.order(piece)) == paid) {
                long units = Math.min(left, pieces.open(piece));
                left -= units;
                if (pieces.order(piece) == order) {
                    unbackedByPiece.set(piece, units);
                    total += units;
                    unseen--;
                }
            }
        }
    }

    private boolean isPaid(int order) {
        return orders.has(order, OrderMark.PAID) || orders.has(order, OrderMark.DEPOSIT);
    }
}
