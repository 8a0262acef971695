package io.holdfast.replay;

import static io.holdfast.engine.memory.Table.NONE;

import io.holdfast.engine.audit.Balances;
import io.holdfast.engine.event.AmendedPieceView;
import io.holdfast.engine.event.EventView;
import io.holdfast.engine.event.OrderAmendedView;
import io.holdfast.engine.event.OrderConfirmedView;
import io.holdfast.engine.event.OrderPromotedView;
import io.holdfast.engine.event.OrderReservedView;
import io.holdfast.engine.event.ReturnInspectedView;
import io.holdfast.engine.event.ShippedPieceView;
import io.holdfast.engine.event.StockAdjustedView;
import io.holdfast.engine.event.StockArrivedView;
import io.holdfast.engine.event.StockCountedView;
import io.holdfast.engine.event.StockDispatchedView;
import io.holdfast.engine.event.StockReceivedView;
import io.holdfast.engine.event.StockReportedView;
import io.holdfast.engine.event.UnitsBackedView;
import io.holdfast.engine.event.UnitsMovedView;
import io.holdfast.engine.event.UnitsOverdrawnView;
import io.holdfast.engine.event.UnitsShippedView;
import io.holdfast.engine.rules.decision.Tally;
import io.holdfast.engine.rules.stock.Availability;
import io.holdfast.engine.state.PieceList;
import io.holdfast.engine.state.Pieces;
import io.holdfast.engine.state.Setting;
import io.holdfast.engine.state.State;
import io.holdfast.engine.state.Stocks;
import io.holdfast.protocol.codec.Text;
import io.holdfast.protocol.codec.View;
import io.holdfast.protocol.message.Mode;
import java.util.List;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import org.agrona.collections.Long2LongCounterMap;

/**
 * The books, kept a second way. Movements must add up to {@code onHand} and orders to the other balances; and no order
 * may take more than is free, but for an overdraft that is within its limits.
 */
final class Audit {
    private static final int MAX_PROBLEMS = 100;

    private final State state;
    private final Stocks stocks;
    private final Availability availability;
    private final List<String> problems;
    private final Long2LongCounterMap movements = new Long2LongCounterMap(0);

    // By stock, the units that the last order took beyond the shelf. Its next event must declare them unbacked.
    private final Tally beyondShelf = new Tally();
    private String taker = "";
    private boolean forced;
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
        if (event instanceof UnitsOverdrawnView overdrawn) {
            noteOverdraft(overdrawn);
        }
        checkLastTaker();
        forced = false;
        noteTaking(event);
        noteMovement(event);
    }

    /** Checks the final balances, and totals them. */
    Books close() {
        checkLastTaker();
        for (int stock = 1; stock < stocks.rowLimit(); stock++) {
            if (stocks.onHand(stock) != movements.get(stock)) {
                report(
                        stocks.sku(stock),
                        "onHand is " + stocks.onHand(stock) + ", but its movements add up to " + movements.get(stock));
            }
        }
        Balances.check(state, this::report);
        return new Books(
                state.skus().size(),
                state.orders().size(),
                received,
                shipped,
                total(stocks::onHand),
                total(stocks::held),
                total(stocks::committed),
                total(availability::watermark));
    }

    private void noteTaking(View event) {
        if (event instanceof OrderReservedView reserved && !reserved.waiting()) {
            forced = reserved.forced();
            noteAllTaken(reserved.order());
        } else if (event instanceof OrderAmendedView amended
                && state.orders().isLive(state.orders().find(amended.order()))) {
            for (int i = 0; i < amended.pieces().size(); i++) {
                AmendedPieceView piece = amended.pieces().get(i);
                noteTaken(
                        stocks.find(piece.sku(), piece.location()),
                        piece.hasKeptFrom() ? 0 : piece.quantity(),
                        amended.order());
            }
        } else if (event instanceof OrderPromotedView
                || (event instanceof OrderConfirmedView confirmed && confirmed.reclaimed())) {
            noteAllTaken(((EventView) event).order());
        } else if (event instanceof UnitsBackedView backed) {
            noteTaken(stocks.find(backed.sku(), backed.location()), backed.quantity(), backed.order());
        } else if (event instanceof UnitsMovedView moved) {
            noteTaken(stocks.find(moved.sku(), moved.to()), moved.quantity(), moved.order());
        }
    }

    private void noteMovement(View event) {
        if (event instanceof StockReceivedView receipt) {
            received += receipt.quantity();
            move(receipt.sku(), receipt.location(), receipt.change());
        } else if (event instanceof StockAdjustedView correction) {
            move(correction.sku(), correction.location(), correction.change());
        } else if (event instanceof StockReportedView figure) {
            move(figure.sku(), figure.location(), figure.change());
        } else if (event instanceof StockCountedView count) {
            move(count.sku(), count.location(), count.change());
        } else if (event instanceof StockDispatchedView sent) {
            move(sent.sku(), sent.from(), sent.change());
        } else if (event instanceof StockArrivedView arrival) {
            move(arrival.sku(), arrival.location(), arrival.change());
        } else if (event instanceof ReturnInspectedView check) {
            move(check.sku(), check.location(), check.change());
        } else if (event instanceof UnitsShippedView shipment) {
            for (int i = 0; i < shipment.pieces().size(); i++) {
                ShippedPieceView piece = shipment.pieces().get(i);
                shipped += piece.quantity();
                move(piece.sku(), piece.location(), piece.change());
            }
        }
    }

    private void move(int sku, int location, long change) {
        movements.addAndGet(stocks.find(sku, location), change);
    }

    private void noteAllTaken(Text order) {
        Pieces pieces = state.pieces();
        for (int piece = state.orders().firstPiece(state.orders().find(order));
                piece != NONE;
                piece = pieces.next(piece)) {
            noteTaken(pieces.stock(piece), pieces.open(piece), order);
        }
    }

    private void noteTaken(int stock, int units, Text order) {
        if (units > 0 && availability.missing(stock) > 0) {
            taker = order.toString();
            beyondShelf.addUpTo(stock, units, availability.missing(stock));
        }
    }

    private void noteOverdraft(UnitsOverdrawnView event) {
        PieceList list = new PieceList(state);
        list.load(state.orders().find(event.order()));
        for (int i = 0; i < event.pieces().size(); i++) {
            int stock = state.pieces().stock(list.get(event.pieces().get(i).piece()));
            int sku = stocks.sku(stock);
            beyondShelf.add(stock, -event.pieces().get(i).quantity());
            Mode mode = state.skus().mode(sku);
            boolean withinOwn = mode == Mode.UNLIMITED
                    || (mode == Mode.SOFT
                            && state.skus().watermark(sku) <= state.skus().limit(sku));
            if (!forced
                    && !(withinOwn
                            && state.root().watermark() <= state.settings().get(Setting.PLATFORM_LIMIT))) {
                report(sku, "order \"" + event.order() + "\" passed an overdraft limit");
            }
        }
    }

    private void checkLastTaker() {
        for (int i = 0; i < beyondShelf.size(); i++) {
            if (beyondShelf.sumAt(i) > 0) {
                report(stocks.sku(beyondShelf.rowAt(i)), "order \"" + taker + "\" took more than was free");
            }
        }
        beyondShelf.clear();
    }

    private long total(IntToLongFunction fact) {
        return IntStream.range(1, stocks.rowLimit()).mapToLong(fact).sum();
    }

    private void report(int sku, String problem) {
        if (problems.size() < MAX_PROBLEMS) {
            problems.add("SKU \"" + state.skus().name(sku) + "\": " + problem);
        }
    }
}
