package io.holdfast.engine.rules.reads;

import io.holdfast.engine.rules.decision.Decision;
import io.holdfast.engine.rules.decision.Rule;
import io.holdfast.engine.rules.decision.Scan;
import io.holdfast.engine.rules.demand.Allowance;
import io.holdfast.engine.rules.routing.Router;
import io.holdfast.engine.rules.stock.Availability;
import io.holdfast.engine.state.Stocks;
import io.holdfast.protocol.codec.Absent;
import io.holdfast.protocol.codec.Entries;
import io.holdfast.protocol.message.Mode;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.wire.GetStockView;
import io.holdfast.protocol.wire.GetStocksView;
import io.holdfast.protocol.wire.ListStockView;
import io.holdfast.protocol.wire.SkuNameView;
import org.agrona.collections.IntArrayList;

/** Stock, by SKU. */
public final class StockReads extends Rule {

    private final Availability availability;
    private final Stocks stocks;
    private final Allowance allowance;
    private final Router router;
    private final SkuSearch search;

    // The facts of the SKU last summed.
    private long onHand;
    private long held;
    private long committed;
    private long watermark;
    private long inTransit;
    private long incoming;
    private long inspection;
    private long damaged;
    private long free;
    private long buffer;
    private long withheld;
    private boolean stale;

    public StockReads(Decision decision) {
        super(decision);
        availability = new Availability(state);
        stocks = state.stocks();
        allowance = new Allowance(decision);
        router = new Router(state);
        search = new SkuSearch(state.skus());
    }

    public void get(GetStockView command) {
        int sku = lookups.sku(command.sku());
        int location = sku == NONE ? NONE : lookups.location(command.location());
        if (location == NONE) {
            return;
        }
        boolean everywhere = command.location().isEmpty();
        boolean halted = availability.isSellingHalted(sku);
        sum(sku, everywhere ? NONE : location);
        reply.stock()
                .write(
                        Result.OK,
                        false,
                        command.sku(),
                        command.location(),
                        onHand,
                        held,
                        committed,
                        watermark,
                        inTransit,
                        incoming,
                        inspection,
                        damaged,
                        everywhere ? available(sku) : free,
                        halted,
                        buffer,
                        withheld,
                        stale);
    }

    public void getMany(GetStocksView command) {
        Entries<SkuNameView> names = command.skus();
        for (int i = 0; i < names.size(); i++) {
            if (lookups.sku(names.get(i).sku()) == NONE) {
                return;
            }
        }
        reply.stockPage().begin(Result.OK, false, Absent.INT);
        for (int i = 0; i < names.size(); i++) {
            addToPage(state.skus().find(names.get(i).sku()));
        }
        reply.stockPage().end();
    }

    public void list(ListStockView command) {
        if (!command.search().isEmpty()) {
            search(command);
            return;
        }
        int count = state.skus().size();
        int after = Math.min(command.cursorOr(0), count);
        int last = Math.min(after + command.limitOr(Scan.DEFAULT_PAGE_SIZE), count);
        reply.stockPage().begin(Result.OK, false, last < count ? last : Absent.INT);
        for (int sku = after + 1; sku <= last; sku++) {
            addToPage(sku);
        }
        reply.stockPage().end();
    }

    private void search(ListStockView command) {
        IntArrayList found =
                search.find(command.search(), command.cursorOr(0), command.limitOr(Scan.DEFAULT_PAGE_SIZE));
        reply.stockPage().begin(Result.OK, false, search.cursor());
        found.forEachOrderedInt(this::addToPage);
        reply.stockPage().end();
    }

    private void addToPage(int sku) {
        boolean halted = availability.isSellingHalted(sku);
        sum(sku, NONE);
        reply.stockPage()
                .add(
                        state.skus().name(sku),
                        onHand,
                        held,
                        committed,
                        watermark,
                        inTransit,
                        incoming,
                        inspection,
                        damaged,
                        available(sku),
                        halted);
    }

    /** What an order outside any campaign could take now. An overdraft without bound is left out. */
    private long available(int sku) {
        long overdraft = state.skus().mode(sku) == Mode.SOFT ? availability.overdraft(sku, 0, 0, true) : 0;
        router.begin(NONE, Absent.LONG);
        if (overdraft > 0 && router.overdraftLocation(router.need(sku, true)) == NONE) {
            overdraft = 0;
        }
        return availability.isSellingHalted(sku)
                ? 0
                : Math.min(availability.unowed(sku) + overdraft, allowance.forEveryone(sku));
    }

    /** Sums over one location, or over all if that is no row. */
    private void sum(int sku, int location) {
        onHand = held =
                committed = watermark = inTransit = incoming = inspection = damaged = free = buffer = withheld = 0;
        stale = false;
        for (int stock = state.skus().firstStock(sku); stock != NONE; stock = stocks.nextStock(stock)) {
            if (location == NONE || stocks.location(stock) == location) {
                onHand += stocks.onHand(stock);
                held += stocks.held(stock);
                committed += stocks.committed(stock);
                watermark += availability.watermark(stock);
                inTransit += stocks.inTransit(stock);
                incoming += stocks.incoming(stock);
                inspection += stocks.inspection(stock);
                damaged += stocks.damaged(stock);
                free += availability.free(stock);
                buffer += Math.min(stocks.buffer(stock), stocks.onHand(stock));
                withheld += stocks.withheld(stock);
                stale |= availability.asOf(stock) != 0 && availability.isStale(stock);
            }
        }
    }
}
