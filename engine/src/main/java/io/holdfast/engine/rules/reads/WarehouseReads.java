package io.holdfast.engine.rules.reads;

import io.holdfast.engine.rules.decision.Decision;
import io.holdfast.engine.rules.decision.Rule;
import io.holdfast.engine.rules.decision.Scan;
import io.holdfast.engine.rules.demand.Demand;
import io.holdfast.engine.rules.demand.Want;
import io.holdfast.engine.rules.routing.Explanation;
import io.holdfast.engine.rules.stock.Availability;
import io.holdfast.engine.state.Locations;
import io.holdfast.engine.state.Routes;
import io.holdfast.engine.state.Stocks;
import io.holdfast.engine.state.Transfers;
import io.holdfast.protocol.codec.Absent;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.message.Verdict;
import io.holdfast.protocol.wire.ExplainRouteView;
import io.holdfast.protocol.wire.ListRoutesView;
import io.holdfast.protocol.wire.ListShelvesView;
import io.holdfast.protocol.wire.ListTransfersView;
import java.util.function.IntPredicate;

/** Stock by location, transfers, routes, and the reasons for a routing. */
public final class WarehouseReads extends Rule {
    /** Stands for a buyer who has bought nothing, so that limits on each buyer do not hide the routing. */
    private static final long ANY_BUYER = 1;
    /** The tests here read one row each. */
    private static final int SCAN_ROWS = 32_768;

    private final Stocks stocks;
    private final Locations locations;
    private final Availability availability;
    private final Demand demand;
    private final Scan scan = new Scan(SCAN_ROWS);

    public WarehouseReads(Decision decision, Demand demand) {
        super(decision);
        this.demand = demand;
        stocks = state.stocks();
        locations = state.locations();
        availability = new Availability(state);
    }

    public void listShelves(ListShelvesView command) {
        int sku = command.sku().isEmpty() ? NONE : lookups.sku(command.sku());
        if (sku == NONE && !command.sku().isEmpty()) {
            return;
        }
        int location = command.location().isEmpty() ? NONE : lookups.location(command.location());
        if (location == NONE && !command.location().isEmpty()) {
            return;
        }
        IntPredicate wanted =
                stock -> (location == NONE || stocks.location(stock) == location) && isListed(stock, command);
        int cursor = command.cursorOr(0) < stocks.rowLimit() ? command.cursorOr(0) : NONE;
        if (sku == NONE && command.varianceOr(false)) {
            scan.set(stocks.withVariance(), command.cursorOr(0), command.limit(), wanted);
        } else if (sku == NONE && location != NONE && command.staleOr(false)) {
            int first = stocks.location(cursor) == location ? cursor : locations.newestStock(location);
            scan.walk(
                    locations.maxAgeSeconds(location) > 0 ? first : NONE,
                    stocks::olderAtLocation,
                    command.limit(),
                    wanted);
        } else if (sku == NONE) {
            scan.table(stocks, command.cursorOr(0), command.limit(), wanted);
        } else {
            scan.walk(
                    stocks.sku(cursor) == sku ? cursor : state.skus().firstStock(sku),
                    stocks::nextStock,
                    command.limit(),
                    wanted);
        }
        reply.shelfPage().begin(Result.OK, false, scan.cursor());
        scan.forEach(this::addShelf);
        reply.shelfPage().end();
    }

    public void listTransfers(ListTransfersView command) {
        Transfers transfers = state.transfers();
        scan.table(
                transfers,
                command.cursorOr(0),
                command.limit(),
                transfer -> transfers.isUsed(transfer) && transfers.inTransit(transfer) > 0);
        reply.transferPage().begin(Result.OK, false, scan.cursor());
        scan.forEach(transfer -> reply.transferPage()
                .add(
                        transfers.name(transfer),
                        state.skus().name(stocks.sku(transfers.stock(transfer))),
                        locations.name(transfers.from(transfer)),
                        locations.name(stocks.location(transfers.stock(transfer))),
                        transfers.quantity(transfer),
                        transfers.inTransit(transfer),
                        transfers.time(transfer)));
        reply.transferPage().end();
    }

    public void listRoutes(ListRoutesView command) {
        Routes routes = state.routes();
        reply.routePage()
                .begin(
                        Result.OK,
                        false,
                        scan.table(routes, command.cursorOr(0), command.limit(), route -> true)
                                .cursor());
        scan.forEach(route -> reply.routePage()
                .add(
                        locations.name(routes.location(route)),
                        state.regions().name(routes.region(route)),
                        routes.distance(route),
                        routes.cost(route),
                        routes.serves(route)));
        reply.routePage().end();
    }

    /** Runs the very code that a reservation would, and listens. */
    public void explainRoute(ExplainRouteView command) {
        int region = state.regions().numberOf(command.region());
        if (!demand.resolve(command.lines(), ANY_BUYER, region, command.splitOr(true))) {
            return;
        }
        Explanation explanation = new Explanation();
        demand.explainTo(explanation);
        demand.fill(Demand.Footing.NEWCOMER);
        demand.place(0);
        demand.explainTo(null);
        reply.routing().begin(Result.OK, false, demand.shortfall());
        for (int i = 0; i < demand.basket().size(); i++) {
            Want line = demand.basket().line(i);
            if (line.named() != NONE) {
                long free = Math.min(availability.free(stocks.find(line.sku(), line.named())), line.units());
                addChoice(
                        new Explanation.Choice(
                                0, false, line.sku(), line.named(), Verdict.NAMED, free, Explanation.Scores.ABSENT),
                        region);
            }
        }
        explanation.choices().forEach(choice -> addChoice(choice, region));
        reply.routing().end();
    }

    private void addChoice(Explanation.Choice choice, int region) {
        Routes.Column routes = state.routes().to(region);
        Explanation.Scores scores = choice.scores();
        reply.routing()
                .add(
                        choice.step(),
                        locations.name(choice.location()),
                        choice.verdict(),
                        choice.overdraft(),
                        state.skus().name(choice.sku()),
                        choice.units(),
                        routes.hasDistance(choice.location()) ? routes.distance(choice.location()) : Absent.INT,
                        scores.distance(),
                        scores.cover(),
                        scores.watermark(),
                        scores.total());
    }

    /** Every SKU has a row at main, which is listed only if it was ever used or is the only one. */
    private boolean isListed(int stock, ListShelvesView command) {
        boolean used = stocks.location(stock) != Locations.MAIN
                || stocks.slot(stock) == 0
                || (availability.asOf(stock)
                                | stocks.countedAt(stock)
                                | stocks.watermark(stock)
                                | stocks.inTransit(stock)
                                | stocks.incoming(stock)
                                | stocks.inspection(stock)
                                | stocks.damaged(stock))
                        != 0;
        return used
                && (!command.staleOr(false) || availability.isStale(stock))
                && (!command.varianceOr(false) || stocks.countedAt(stock) != 0);
    }

    private void addShelf(int stock) {
        // More can still happen in this millisecond, and a report as of it would erase that.
        long settledAt = Math.max(decision.nowMs() - 1, stocks.asOf(stock));
        reply.shelfPage()
                .add(
                        state.skus().name(stocks.sku(stock)),
                        locations.name(stocks.location(stock)),
                        stocks.onHand(stock),
                        stocks.held(stock),
                        stocks.committed(stock),
                        availability.watermark(stock),
                        stocks.inTransit(stock),
                        stocks.incoming(stock),
                        stocks.inspection(stock),
                        stocks.damaged(stock),
                        stocks.buffer(stock),
                        availability.free(stock),
                        stocks.countedAt(stock) == 0 ? Absent.LONG : stocks.variance(stock),
                        stocks.asOf(stock) == 0 ? Absent.LONG : stocks.asOf(stock),
                        availability.isStale(stock),
                        Math.max(stocks.onHand(stock) - state.movements().sumAfter(stock, settledAt), 0),
                        settledAt);
    }
}
