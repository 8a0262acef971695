package io.holdfast.replay;

import static io.holdfast.engine.memory.Table.NONE;

import io.holdfast.engine.event.AmendedPieceView;
import io.holdfast.engine.event.HeldPieceView;
import io.holdfast.engine.event.OrderAmendedView;
import io.holdfast.engine.event.OrderConfirmedView;
import io.holdfast.engine.event.OrderReservedView;
import io.holdfast.engine.event.ShippedPieceView;
import io.holdfast.engine.event.StockReceivedView;
import io.holdfast.engine.event.UnitsShippedView;
import io.holdfast.engine.rules.stock.Availability;
import io.holdfast.engine.state.Orders;
import io.holdfast.engine.state.Pieces;
import io.holdfast.engine.state.State;
import io.holdfast.engine.state.Stocks;
import io.holdfast.protocol.codec.Text;
import io.holdfast.protocol.codec.View;
import io.holdfast.protocol.message.OrderState;
import java.util.List;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import org.agrona.collections.Long2LongCounterMap;

/**
 * The books, kept a second way. Movements must add up to {@code onHand}, orders to {@code held} and {@code committed},
 * and no event that takes stock may take more than there is.
 */
final class Audit {
    private static final int MAX_PROBLEMS = 100;

    private final State state;
    private final Stocks stocks;
    private final Availability availability;
    private final List<String> problems;
    private final Long2LongCounterMap movements = new Long2LongCounterMap(0);
    private long received;
    private long shipped;

    Audit(State state, List<String> problems) {
        this.state = state;
        this.problems = problems;
        stocks = state.stocks();
        availability = new Availability(state);
        // A recovered store may begin with stock.
        IntStream.range(1, stocks.rowLimit()).forEach(stock -> movements.put(stock, stocks.onHand(stock)));
    }

    /** Sees each event just after it was applied. */
    void observe(View event) {
        if (event instanceof OrderReservedView reserved) {
            for (int i = 0; i < reserved.pieces().size(); i++) {
                HeldPieceView piece = reserved.pieces().get(i);
                checkNotOversold(stocks.find(piece.sku(), piece.location()), piece.quantity(), reserved.order());
            }
        } else if (event instanceof OrderAmendedView amended) {
            for (int i = 0; i < amended.pieces().size(); i++) {
                AmendedPieceView piece = amended.pieces().get(i);
                checkNotOversold(
                        stocks.find(piece.sku(), piece.location()),
                        piece.hasKeptFrom() ? 0 : piece.quantity(),
                        amended.order());
            }
        } else if (event instanceof OrderConfirmedView confirmed && confirmed.reclaimed()) {
            Pieces pieces = state.pieces();
            for (int piece = state.orders().firstPiece(state.orders().find(confirmed.order()));
                    piece != NONE;
                    piece = pieces.next(piece)) {
                checkNotOversold(pieces.stock(piece), pieces.open(piece), confirmed.order());
            }
        } else if (event instanceof StockReceivedView receipt) {
            received += receipt.quantity();
            movements.addAndGet(stocks.find(receipt.sku(), receipt.location()), receipt.quantity());
        } else if (event instanceof UnitsShippedView shipment) {
            for (int i = 0; i < shipment.pieces().size(); i++) {
                ShippedPieceView piece = shipment.pieces().get(i);
                shipped += piece.quantity();
                movements.addAndGet(stocks.find(piece.sku(), piece.location()), -piece.fromShelf());
            }
        }
    }

    /** Checks the final balances, and totals them. */
    Books close() {
        long[] held = new long[stocks.rowLimit()];
        long[] committed = new long[stocks.rowLimit()];
        Orders orders = state.orders();
        Pieces pieces = state.pieces();
        for (int order = 1; order < orders.rowLimit(); order++) {
            if (orders.isUsed(order) && orders.isLive(order)) {
                long[] fact = orders.state(order) == OrderState.HELD ? held : committed;
                for (int piece = orders.firstPiece(order); piece != NONE; piece = pieces.next(piece)) {
                    fact[pieces.stock(piece)] += pieces.open(piece);
                }
            }
        }
        for (int stock = 1; stock < stocks.rowLimit(); stock++) {
            checkEqual(stock, "onHand", stocks.onHand(stock), movements.get(stock), "movements");
            checkEqual(stock, "held", stocks.held(stock), held[stock], "orders");
            checkEqual(stock, "committed", stocks.committed(stock), committed[stock], "orders");
        }
        return new Books(
                state.skus().size(),
                orders.size(),
                received,
                shipped,
                total(stocks::onHand),
                total(stocks::held),
                total(stocks::committed),
                total(availability::watermark));
    }

    private long total(IntToLongFunction fact) {
        return IntStream.range(1, stocks.rowLimit()).mapToLong(fact).sum();
    }

    private void checkNotOversold(int stock, int unitsTaken, Text order) {
        if (unitsTaken > 0 && availability.watermark(stock) > 0) {
            report(stock, "order \"" + order + "\" took more than was free");
        }
    }

    private void checkEqual(int stock, String fact, long balance, long sum, String source) {
        if (balance != sum) {
            report(stock, fact + " is " + balance + ", but its " + source + " add up to " + sum);
        }
    }

    private void report(int stock, String problem) {
        if (problems.size() < MAX_PROBLEMS) {
            problems.add("SKU \"" + state.skus().name(stocks.sku(stock)) + "\": " + problem);
        }
    }
}
