package io.holdfast.engine.ledger;

import static io.holdfast.engine.memory.Table.NONE;

import io.holdfast.engine.event.QuotaChangedView;
import io.holdfast.engine.event.QuotaReturnedView;
import io.holdfast.engine.event.QuotaTransferredView;
import io.holdfast.engine.event.ReturnInspectedView;
import io.holdfast.engine.event.StockAdjustedView;
import io.holdfast.engine.event.StockArrivedView;
import io.holdfast.engine.event.StockCountedView;
import io.holdfast.engine.event.StockDispatchedView;
import io.holdfast.engine.event.StockReceivedView;
import io.holdfast.engine.event.StockReportedView;
import io.holdfast.engine.event.StockWrittenOffView;
import io.holdfast.engine.event.SupplyPromisedView;
import io.holdfast.engine.event.SupplyReducedView;
import io.holdfast.engine.event.UnitsReturnedView;
import io.holdfast.engine.state.Accounts;
import io.holdfast.engine.state.State;
import io.holdfast.engine.state.Stocks;
import io.holdfast.protocol.codec.Text;
import io.holdfast.protocol.codec.View;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ToLongFunction;

/** Reads any event as its postings. It keeps nothing between events and makes no garbage, so it can start anywhere. */
public final class Postings {
    private final Posting posting = new Posting();
    private final Consumer<Posting> sink;
    private final OrderPostings orders;

    /** A posting and its texts are valid only until {@code sink} returns. */
    public Postings(Consumer<Posting> sink) {
        this.sink = sink;
        orders = new OrderPostings(posting, sink);
    }

    /** An event that moves no units has no postings. */
    public void read(View event) {
        if (!orders.read(event) && !readGoods(event) && !readFigures(event)) {
            readQuota(event);
        }
    }

    /** Posts a state's balances, as those that a journal begins with: one posting for each shelf and each account. */
    public void bringForward(State state) {
        posting.describe(Reason.BROUGHT_FORWARD, Text.ABSENT, Text.ABSENT);
        Stocks stocks = state.stocks();
        for (int stock = 1; stock < stocks.rowLimit(); stock++) {
            sink.accept(at(stocks.sku(stock), stocks.location(stock), stocks.onHand(stock))
                    .add(Fact.ON_HAND, stocks.onHand(stock))
                    .add(Fact.HELD, stocks.held(stock))
                    .add(Fact.COMMITTED, stocks.committed(stock))
                    .add(Fact.WATERMARK, stocks.watermark(stock))
                    .add(Fact.IN_TRANSIT, stocks.inTransit(stock))
                    .add(Fact.INCOMING, stocks.incoming(stock))
                    .add(Fact.INSPECTION, stocks.inspection(stock))
                    .add(Fact.DAMAGED, stocks.damaged(stock)));
        }
        Accounts accounts = state.accounts();
        for (int account = 1; account < accounts.rowLimit(); account++) {
            sink.accept(posting.begin(accounts.sku(account), NONE, accounts.campaign(account), accounts.quota(account))
                    .add(Fact.QUOTA, accounts.quota(account))
                    .add(Fact.QUOTA_HELD, accounts.held(account))
                    .add(Fact.SOLD, accounts.sold(account)));
        }
    }

    /** Posts the balances of a SKU at a location, or else in a campaign. */
    public void bringForward(int sku, int location, int campaign, ToLongFunction<Fact> balances) {
        posting.describe(Reason.BROUGHT_FORWARD, Text.ABSENT, Text.ABSENT);
        List<Fact> facts = location == NONE ? Fact.OF_ACCOUNT : Fact.OF_STOCK;
        posting.begin(sku, location, campaign, balances.applyAsLong(facts.get(0)));
        facts.forEach(fact -> posting.add(fact, balances.applyAsLong(fact)));
        sink.accept(posting);
    }

    private boolean readGoods(View event) {
        if (event instanceof StockReceivedView receipt) {
            posting.describe(Reason.RECEIVED, Text.ABSENT, receipt.supply());
            sink.accept(
                    at(receipt.sku(), receipt.location(), receipt.quantity()).add(Fact.ON_HAND, receipt.change()));
        } else if (event instanceof StockDispatchedView sent) {
            posting.describe(Reason.DISPATCHED, Text.ABSENT, sent.transfer());
            sink.accept(at(sent.sku(), sent.from(), sent.quantity()).add(Fact.ON_HAND, sent.change()));
            sink.accept(at(sent.sku(), sent.to(), sent.quantity()).add(Fact.IN_TRANSIT, sent.quantity()));
        } else if (event instanceof StockArrivedView arrival) {
            arrive(arrival);
        } else if (event instanceof UnitsReturnedView back) {
            posting.describe(Reason.RETURNED, back.order(), Text.ABSENT);
            sink.accept(at(back.sku(), back.location(), back.quantity()).add(Fact.INSPECTION, back.quantity()));
        } else if (event instanceof ReturnInspectedView check) {
            long units = (long) check.passed() + check.failed();
            posting.describe(Reason.INSPECTED, check.order(), Text.ABSENT);
            sink.accept(at(check.sku(), check.location(), units)
                    .add(Fact.INSPECTION, -units)
                    .add(Fact.ON_HAND, check.change())
                    .add(Fact.DAMAGED, check.failed()));
        } else if (event instanceof StockWrittenOffView loss) {
            posting.describe(Reason.WRITTEN_OFF, Text.ABSENT, loss.reason());
            sink.accept(at(loss.sku(), loss.location(), loss.quantity()).add(Fact.DAMAGED, -loss.quantity()));
        } else {
            return false;
        }
        return true;
    }

    private void arrive(StockArrivedView event) {
        if (event.quantity() > 0) {
            posting.describe(Reason.ARRIVED, Text.ABSENT, event.transfer());
            sink.accept(at(event.sku(), event.location(), event.quantity())
                    .add(Fact.IN_TRANSIT, -event.quantity())
                    .add(Fact.ON_HAND, event.change()));
        }
        if (event.lost() > 0) {
            posting.describe(Reason.LOST_IN_TRANSIT, Text.ABSENT, event.transfer());
            sink.accept(at(event.sku(), event.location(), event.lost()).add(Fact.IN_TRANSIT, -event.lost()));
        }
    }

    private boolean readFigures(View event) {
        if (event instanceof StockAdjustedView fix) {
            posting.describe(Reason.ADJUSTED, Text.ABSENT, fix.reason());
            sink.accept(at(fix.sku(), fix.location(), fix.quantity()).add(Fact.ON_HAND, fix.change()));
        } else if (event instanceof StockReportedView figure) {
            posting.describe(Reason.REPORTED, Text.ABSENT, Text.ABSENT);
            sink.accept(at(figure.sku(), figure.location(), figure.quantity()).add(Fact.ON_HAND, figure.change()));
        } else if (event instanceof StockCountedView count) {
            posting.describe(Reason.COUNTED, Text.ABSENT, count.cause());
            sink.accept(at(count.sku(), count.location(), count.change()).add(Fact.ON_HAND, count.change()));
        } else if (event instanceof SupplyPromisedView promise) {
            posting.describe(Reason.SUPPLY_PROMISED, Text.ABSENT, promise.supply());
            sink.accept(
                    at(promise.sku(), promise.location(), promise.quantity()).add(Fact.INCOMING, promise.quantity()));
        } else if (event instanceof SupplyReducedView less) {
            posting.describe(
                    less.received() ? Reason.SUPPLY_RECEIVED : Reason.SUPPLY_FAILED, Text.ABSENT, less.supply());
            sink.accept(at(less.sku(), less.location(), less.quantity()).add(Fact.INCOMING, -less.quantity()));
        } else {
            return false;
        }
        return true;
    }

    private void readQuota(View event) {
        if (event instanceof QuotaChangedView quota) {
            Reason more = quota.lent() ? Reason.QUOTA_LENT : Reason.ALLOCATED;
            Reason less = quota.lent() ? Reason.QUOTA_RETURNED : Reason.DEALLOCATED;
            changeQuota(quota.change() > 0 ? more : less, quota.sku(), quota.campaign(), quota.change());
        } else if (event instanceof QuotaReturnedView rest) {
            changeQuota(Reason.QUOTA_RETURNED, rest.sku(), rest.campaign(), -rest.quantity());
        } else if (event instanceof QuotaTransferredView transfer) {
            changeQuota(Reason.QUOTA_TRANSFERRED, transfer.sku(), transfer.from(), -transfer.quantity());
            changeQuota(Reason.QUOTA_TRANSFERRED, transfer.sku(), transfer.to(), transfer.quantity());
        }
    }

    private void changeQuota(Reason reason, int sku, int campaign, long change) {
        if (change != 0) {
            posting.describe(reason, Text.ABSENT, Text.ABSENT);
            sink.accept(posting.begin(sku, NONE, campaign, Math.abs(change)).add(Fact.QUOTA, change));
        }
    }

    private Posting at(int sku, int location, long units) {
        return posting.begin(sku, location, NONE, units);
    }
}
