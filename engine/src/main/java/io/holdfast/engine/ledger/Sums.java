package io.holdfast.engine.ledger;

/** The balances that postings add up to. */
public final class Sums {
    private final Totals shelves = new Totals(Fact.OF_STOCK);
    private final Totals accounts = new Totals(Fact.OF_ACCOUNT);

    /** By SKU and location. */
    public Totals shelves() {
        return shelves;
    }

    /** By SKU and campaign. */
    public Totals accounts() {
        return accounts;
    }

    public void add(Posting posting) {
        if (posting.location() != 0) {
            shelves.add(shelves.row(posting.sku(), posting.location()), posting);
        }
        if (posting.campaign() != 0) {
            accounts.add(accounts.row(posting.sku(), posting.campaign()), posting);
        }
    }
}
