package io.holdfast.engine.state;

import io.holdfast.protocol.message.Balance;

/** Every balance by its name, for code that treats them all alike. */
public final class StoredBalances {
    private final Skus skus;
    private final Stocks stocks;
    private final Accounts accounts;

    public StoredBalances(State state) {
        skus = state.skus();
        stocks = state.stocks();
        accounts = state.accounts();
    }

    /** The row that has a balance. Of the location and the campaign, only the one that it belongs to counts. */
    public int row(Balance balance, int sku, int location, int campaign) {
        return switch (BalanceHolder.of(balance)) {
            case SHELF -> stocks.find(sku, location);
            case ACCOUNT -> accounts.find(campaign, sku);
            case SKU -> sku;
        };
    }

    public long get(Balance balance, int row) {
        return switch (balance) {
            case ON_HAND -> stocks.onHand(row);
            case HELD -> stocks.held(row);
            case COMMITTED -> stocks.committed(row);
            case WATERMARK -> stocks.watermark(row);
            case IN_TRANSIT -> stocks.inTransit(row);
            case INCOMING -> stocks.incoming(row);
            case INSPECTION -> stocks.inspection(row);
            case DAMAGED -> stocks.damaged(row);
            case QUOTA -> accounts.quota(row);
            case QUOTA_HELD -> accounts.held(row);
            case SOLD -> accounts.sold(row);
            case TOTAL_WATERMARK -> skus.watermark(row);
            case WAITING -> skus.waitingUnits(row);
            case SET_ASIDE -> skus.setAside(row);
        };
    }

    /** Changes no other balance. */
    void set(Balance balance, int row, long value) {
        switch (balance) {
            case ON_HAND -> stocks.onHand(row, value);
            case HELD -> stocks.held(row, value);
            case COMMITTED -> stocks.committed(row, value);
            case WATERMARK -> stocks.watermark(row, value);
            case IN_TRANSIT -> stocks.inTransit(row, value);
            case INCOMING -> stocks.incoming(row, value);
            case INSPECTION -> stocks.inspection(row, value);
            case DAMAGED -> stocks.damaged(row, value);
            case QUOTA -> accounts.quota(row, value);
            case QUOTA_HELD -> accounts.held(row, value);
            case SOLD -> accounts.sold(row, value);
            case TOTAL_WATERMARK -> skus.watermark(row, value);
            case WAITING -> skus.waitingUnits(row, value);
            case SET_ASIDE -> skus.setAside(row, value);
        }
    }
}
