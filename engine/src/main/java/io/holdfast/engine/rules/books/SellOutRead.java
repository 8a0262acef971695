package io.holdfast.engine.rules.books;

import io.holdfast.engine.rules.decision.Decision;
import io.holdfast.engine.rules.decision.Rule;
import io.holdfast.engine.rules.decision.Scan;
import io.holdfast.engine.state.Gauges;
import io.holdfast.protocol.codec.Absent;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.wire.ListSellOutsView;
import java.util.Comparator;
import java.util.TreeSet;

/** What is about to sell out. */
public final class SellOutRead extends Rule {
    /** Enough for thousands of SKUs, each of which costs its shelves too. */
    private static final int BUDGET = 12_288;

    private record Forecast(int gauge, long seconds) {}

    private static final Comparator<Forecast> SOONEST =
            Comparator.comparingLong(Forecast::seconds).thenComparingInt(Forecast::gauge);

    private final Gauges gauges;
    private final Sales sales;
    private final Scan scan = new Scan(BUDGET);

    public SellOutRead(Decision decision) {
        super(decision);
        gauges = state.gauges();
        sales = new Sales(state);
    }

    public void list(ListSellOutsView command) {
        int limit = command.limitOr(Scan.DEFAULT_PAGE_SIZE);
        TreeSet<Forecast> soonest = new TreeSet<>(SOONEST);
        scan.set(state.watchlists().scarceGauges(), command.cursorOr(0), Integer.MAX_VALUE, gauge -> {
            long seconds = secondsLeft(gauge);
            boolean soon = seconds != Absent.LONG && seconds < gauges.windowMs() / 1000;
            if (!soon) {
                state.watchlists().dropIfPlentiful(gauge);
            } else if (soonest.size() < limit || seconds < soonest.last().seconds()) {
                soonest.add(new Forecast(gauge, seconds));
            }
            if (soonest.size() > limit) {
                soonest.pollLast();
            }
            return soon;
        });
        reply.sellOutPage().begin(Result.OK, false, scan.cursor(), scan.size());
        soonest.forEach(this::add);
        reply.sellOutPage().end();
    }

    private long secondsLeft(int gauge) {
        int account = gauges.account(gauge);
        scan.charge(state.skus().shelves(gauges.sku(gauge)));
        return account == NONE || state.campaigns().isOpen(state.accounts().campaign(account), decision.nowMs())
                ? sales.secondsToSellOut(gauges.sku(gauge), account)
                : Absent.LONG;
    }

    private void add(Forecast forecast) {
        int sku = gauges.sku(forecast.gauge());
        int account = gauges.account(forecast.gauge());
        reply.sellOutPage()
                .add(
                        state.skus().name(sku),
                        state.campaigns().name(state.accounts().campaign(account)),
                        gauges.unsold(sku, account),
                        sales.unitsPerHour(sku, account),
                        forecast.seconds());
    }
}
