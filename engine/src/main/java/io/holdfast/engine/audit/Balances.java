package io.holdfast.engine.audit;

import static io.holdfast.engine.memory.Table.NONE;

import io.holdfast.engine.state.Accounts;
import io.holdfast.engine.state.Pieces;
import io.holdfast.engine.state.Skus;
import io.holdfast.engine.state.State;
import io.holdfast.engine.state.Stocks;
import io.holdfast.protocol.message.OrderState;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;

/** Counts every balance afresh from the live orders, and names each that differs. */
public final class Balances {
    private final State state;
    private final Skus skus;
    private final Stocks stocks;
    private final Accounts accounts;
    private final BiConsumer<Integer, String> report;
    private final long[] held;
    private final long[] committed;
    private final long[] unbacked;
    private final long[] waiting;
    private final long[] heldOfQuota;
    private final long[] unshippedOfQuota;

    private Balances(State state, BiConsumer<Integer, String> report) {
        this.state = state;
        this.report = report;
        skus = state.skus();
        stocks = state.stocks();
        accounts = state.accounts();
        held = new long[stocks.rowLimit()];
        committed = new long[stocks.rowLimit()];
        unbacked = new long[stocks.rowLimit()];
        waiting = new long[skus.rowLimit()];
        heldOfQuota = new long[accounts.rowLimit()];
        unshippedOfQuota = new long[accounts.rowLimit()];
    }

    /** {@code report} is given the SKU and the words of each difference. */
    public static void check(State state, BiConsumer<Integer, String> report) {
        Balances balances = new Balances(state, report);
        IntStream.range(1, state.orders().rowLimit())
                .filter(state.orders()::isUsed)
                .forEach(balances::count);
        IntStream.range(1, state.skus().rowLimit()).forEach(balances::checkSku);
    }

    private void count(int order) {
        Pieces pieces = state.pieces();
        OrderState now = state.orders().state(order);
        for (int piece = state.orders().firstPiece(order); piece != NONE; piece = pieces.next(piece)) {
            if (now == OrderState.WAITLISTED) {
                waiting[pieces.sku(piece)] += pieces.open(piece);
            } else if (state.orders().isLive(order)) {
                (now == OrderState.HELD ? held : committed)[pieces.stock(piece)] += pieces.open(piece);
                (now == OrderState.HELD ? heldOfQuota : unshippedOfQuota)[pieces.account(piece)] += pieces.open(piece);
                unbacked[pieces.stock(piece)] += state.claims().unbacked(piece);
            }
        }
    }

    private void checkSku(int sku) {
        long watermark = 0;
        for (int stock = skus.firstStock(sku); stock != NONE; stock = stocks.nextStock(stock)) {
            checkEqual(sku, "held", stocks.held(stock), held[stock], "orders");
            checkEqual(sku, "committed", stocks.committed(stock), committed[stock], "orders");
            checkEqual(sku, "watermark", stocks.watermark(stock), unbacked[stock], "orders");
            watermark += unbacked[stock];
        }
        checkEqual(sku, "the whole watermark", skus.watermark(sku), watermark, "orders");
        checkEqual(sku, "the waitlist", skus.waitingUnits(sku), waiting[sku], "orders");
        long setAside = 0;
        for (int account = skus.firstAccount(sku); account != NONE; account = accounts.nextOfSku(account)) {
            checkAccount(sku, account);
            setAside += accounts.available(account);
        }
        checkEqual(sku, "what is set aside", skus.setAside(sku), setAside, "accounts");
    }

    private void checkAccount(int sku, int account) {
        if (accounts.held(account) != heldOfQuota[account]
                || accounts.sold(account) < unshippedOfQuota[account]
                || accounts.available(account) < 0) {
            report.accept(
                    sku,
                    "campaign \"" + state.campaigns().name(accounts.campaign(account)) + "\" has quota "
                            + accounts.quota(account) + ", held " + accounts.held(account) + " and sold "
                            + accounts.sold(account) + ", and its orders hold " + heldOfQuota[account] + " and have "
                            + unshippedOfQuota[account] + " to ship");
        }
    }

    private void checkEqual(int sku, String fact, long balance, long sum, String source) {
        if (balance != sum) {
            report.accept(sku, fact + " is " + balance + ", but its " + source + " add up to " + sum);
        }
    }
}
