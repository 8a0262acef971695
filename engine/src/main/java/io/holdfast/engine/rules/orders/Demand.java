package io.holdfast.engine.rules.orders;

import io.holdfast.engine.rules.decision.Decision;
import io.holdfast.engine.rules.decision.Rule;
import io.holdfast.engine.rules.decision.Tally;
import io.holdfast.engine.rules.stock.Availability;
import io.holdfast.engine.state.Locations;
import io.holdfast.protocol.codec.Entries;
import io.holdfast.protocol.codec.Text;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.wire.OrderLineView;
import io.holdfast.protocol.wire.RefusalWriter;

/** The lines of one reserve or amend, set against stock. Lines that draw on the same stock are checked together. */
final class Demand extends Rule {
    private static final int MAX_LINES = 2048;

    private final Availability availability;
    private final RefusedDemand refused;
    private final int[] skus = new int[MAX_LINES];
    private final int[] stocks = new int[MAX_LINES];
    private final int[] granted = new int[MAX_LINES];
    private final Tally drawn = new Tally();
    private boolean anyGranted;
    private boolean anyShort;
    private boolean anyHalted;

    Demand(Decision decision, RefusedDemand refused) {
        super(decision);
        this.refused = refused;
        availability = new Availability(state);
    }

    /** Finds each line's stock, or refuses the command and returns false. */
    boolean resolve(Entries<OrderLineView> lines) {
        drawn.clear();
        boolean namesMore = false;
        for (int i = 0; i < lines.size(); i++) {
            OrderLineView line = lines.get(i);
            int sku = lookups.sku(line.sku());
            if (sku == NONE) {
                return false;
            }
            skus[i] = sku;
            stocks[i] = state.stocks().find(sku, Locations.MAIN);
            namesMore |= !line.location().isEmpty() || !line.campaign().isEmpty();
        }
        return !namesMore || resolveLocationsAndCampaigns(lines);
    }

    private boolean resolveLocationsAndCampaigns(Entries<OrderLineView> lines) {
        for (int i = 0; i < lines.size(); i++) {
            int location = lookups.location(lines.get(i).location());
            if (location == NONE) {
                return false;
            }
            stocks[i] = state.stocks().find(skus[i], location);
        }
        for (int i = 0; i < lines.size(); i++) {
            Text campaign = lines.get(i).campaign();
            if (!campaign.isEmpty()) {
                decision.refuse(
                        Result.UNKNOWN_CAMPAIGN, "No campaign is named \"" + campaign + "\". Check its spelling.");
                return false;
            }
        }
        return true;
    }

    /** Counts units that the order already has, which need no checking. */
    void credit(int stock, int units) {
        drawn.add(stock, -units);
    }

    /** Fills the lines in order, as far as stock goes. */
    void fill(Entries<OrderLineView> lines) {
        anyGranted = false;
        anyShort = false;
        anyHalted = false;
        for (int i = 0; i < lines.size(); i++) {
            int wanted = lines.get(i).quantity();
            boolean halted = availability.isSellingHalted(skus[i]);
            long free = halted ? 0 : availability.free(stocks[i]);
            granted[i] = (int) drawn.addUpTo(stocks[i], wanted, free);
            anyGranted |= granted[i] > 0;
            if (granted[i] < wanted) {
                anyShort = true;
                anyHalted |= halted;
            }
        }
    }

    /** Refuses a command that is short: at all or, if it is partial, of everything. */
    boolean refusesShortage(Entries<OrderLineView> lines, boolean partial) {
        if (!anyShort || (partial && anyGranted)) {
            return false;
        }
        if (anyHalted) {
            decision.refuse(Result.HALTED);
            return true;
        }
        RefusalWriter refusal = reply.refusal();
        refusal.begin(Result.OUT_OF_STOCK, false);
        for (int i = 0; i < lines.size(); i++) {
            OrderLineView line = lines.get(i);
            if (granted[i] < line.quantity()) {
                refusal.add(i, line.sku(), line.quantity(), granted[i]);
            }
        }
        decision.endRefusal(Result.OUT_OF_STOCK);
        countShortage(lines);
        return true;
    }

    /** Counts the units that the lines did not get as refused demand. */
    void countShortage(Entries<OrderLineView> lines) {
        for (int i = 0; anyShort && i < lines.size(); i++) {
            refused.add(skus[i], lines.get(i).quantity() - granted[i]);
        }
    }

    int sku(int line) {
        return skus[line];
    }

    int stock(int line) {
        return stocks[line];
    }

    int granted(int line) {
        return granted[line];
    }
}
