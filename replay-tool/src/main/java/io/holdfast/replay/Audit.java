package io.holdfast.replay;

import static io.holdfast.engine.memory.Table.NONE;

import io.holdfast.engine.audit.Balances;
import io.holdfast.engine.event.AmendedPieceView;
import io.holdfast.engine.event.EventView;
import io.holdfast.engine.event.OrderAmendedView;
import io.holdfast.engine.event.OrderConfirmedView;
import io.holdfast.engine.event.OrderPromotedView;
import io.holdfast.engine.event.OrderReservedView;
import io.holdfast.engine.event.UnitsBackedView;
import io.holdfast.engine.event.UnitsMovedView;
import io.holdfast.engine.event.UnitsOverdrawnView;
import io.holdfast.engine.ledger.Fact;
import io.holdfast.engine.ledger.Posting;
import io.holdfast.engine.ledger.Postings;
import io.holdfast.engine.ledger.Reason;
import io.holdfast.engine.ledger.Sums;
import io.holdfast.engine.ledger.Totals;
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

/**
 * The books, kept a second way. Postings must add up to every balance, and so must the live orders; and no order
 * may take more than is free, but for an overdraft that is within its limits.
 */
final class Audit {
    private static final int MAX_PROBLEMS = 100;

    private final State state;
    private final Stocks stocks;
    private final Availability availability;
    private final List<String> problems;
    private final Sums sums = new Sums();
    private final Postings postings = new Postings(this::post);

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
        postings.bringForward(state);
    }

    /** Sees each event just after it was applied. */
    void observe(View event) {
        if (event instanceof UnitsOverdrawnView overdrawn) {
            noteOverdraft(overdrawn);
        }
        if (beyondShelf.size() > 0) {
            checkLastTaker();
        }
        forced = false;
        noteTaking(event);
        postings.read(event);
    }

    /** Checks the final balances, and totals them. */
    Books close() {
        checkLastTaker();
        new Postings(this::checkSums).bringForward(state);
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

    private void post(Posting posting) {
        sums.add(posting);
        if (posting.reason() == Reason.RECEIVED) {
            received += posting.units();
        } else if (posting.reason() == Reason.SHIPPED) {
            shipped += posting.units();
        }
    }

    private void checkSums(Posting balance) {
        boolean isAccount = balance.location() == NONE;
        Totals table = isAccount ? sums.accounts() : sums.shelves();
        int row = table.row(balance.sku(), isAccount ? balance.campaign() : balance.location());
        for (Fact fact : table.facts()) {
            if (balance.change(fact) != table.get(row, fact)) {
                report(
                        balance.sku(),
                        fact.label() + " is " + balance.change(fact) + ", but its movements add up to "
                                + table.get(row, fact));
            }
        }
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
