package io.holdfast.engine.rules.demand;

import io.holdfast.engine.rules.campaigns.AutoTransfer;
import io.holdfast.engine.rules.decision.Decision;
import io.holdfast.engine.rules.decision.RefusedDemand;
import io.holdfast.engine.rules.decision.Rule;
import io.holdfast.engine.rules.decision.Tally;
import io.holdfast.engine.rules.routing.Explanation;
import io.holdfast.engine.rules.routing.Need;
import io.holdfast.engine.rules.routing.Router;
import io.holdfast.engine.rules.stock.Availability;
import io.holdfast.engine.rules.stock.Offer;
import io.holdfast.engine.state.Accounts;
import io.holdfast.engine.state.Locations;
import io.holdfast.engine.state.Orders;
import io.holdfast.engine.state.Pieces;
import io.holdfast.engine.state.Settings;
import io.holdfast.protocol.codec.Entries;
import io.holdfast.protocol.codec.Text;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.wire.OrderLineView;
import io.holdfast.protocol.wire.RefusalWriter;
import org.jspecify.annotations.Nullable;

/**
 * The lines of one order, filled in order as far as they can be, and then placed. Lines that draw on the same stock,
 * quota or limit are checked together. Every rule that takes stock for an order goes through here.
 */
public final class Demand extends Rule {
    /** Who is asking, which decides what stands in the way. */
    public enum Footing {
        /** Yields to all that older orders are owed. */
        NEWCOMER,
        /** Is the older order, at the head of the waitlist. */
        OWED,
        /** Is a newcomer whose units were counted against the limits when they were first sold. */
        REPLACEMENT,
        /** Has already happened. */
        FORCED
    }

    private final Availability availability;
    private final Allowance allowance;
    private final RefusedDemand refused;
    private final AutoTransfer autoTransfer;
    private final Accounts accounts;
    private final Basket basket;
    private final Router router;
    private final Takes takes;
    private final Terms terms;
    private final Tally drawnOfQuota = new Tally();
    private final Tally creditedWatermark = new Tally();
    private Footing footing = Footing.NEWCOMER;
    private long allUnits;
    private long allOverdrawn;
    private long allCredited;
    private boolean anyDrawn;
    private boolean anyLimited;

    /** Whether any line is of a campaign, or leaves its SKU low. */
    private boolean anyWatched;

    private Result shortfall = Result.OK;

    public Demand(Decision decision) {
        super(decision);
        refused = decision.refused();
        availability = new Availability(state);
        allowance = new Allowance(decision);
        autoTransfer = new AutoTransfer(decision);
        accounts = state.accounts();
        basket = new Basket(decision);
        router = new Router(state);
        takes = new Takes(basket, router);
        terms = new Terms(decision, basket, takes, allowance);
    }

    /** Starts on a command's lines, or refuses it and returns false. The buyer may be 0, and the region no row. */
    public boolean resolve(Entries<OrderLineView> named, long buyer, int region, boolean split) {
        begin(buyer, region, split);
        return basket.resolve(named);
    }

    /** Starts on the pieces of an order that holds nothing. */
    public void load(int order) {
        beginLike(order);
        basket.load(order);
    }

    /** Starts on units, by SKU, for the buyer and the region of an order. */
    public void loadReplacement(long buyer, int region, boolean split, Tally units) {
        begin(buyer, region, split);
        for (int i = 0; i < units.size(); i++) {
            basket.add(units.rowAt(i), NONE, NONE, (int) units.sumAt(i));
        }
    }

    public Basket basket() {
        return basket;
    }

    public Takes takes() {
        return takes;
    }

    public void explainTo(@Nullable Explanation explanation) {
        router.explainTo(explanation);
    }

    /** Counts units that the order is about to release. Real ones are not counted, since older orders may be owed them. */
    public void credit(int piece, int units, int unbacked) {
        anyDrawn = true;
        allowance.credit(piece, units);
        creditedWatermark.add(state.pieces().sku(piece), unbacked);
        allCredited += unbacked;
        int account = state.pieces().account(piece);
        if (account != NONE && accounts.lent(account) == 0) {
            drawnOfQuota.add(account, -units);
        }
    }

    public boolean refusesMissingBuyer() {
        for (int i = 0; basket.buyer == 0 && state.limits().size() > 0 && i < basket.size(); i++) {
            Want line = basket.line(i);
            int limit = line.units > 0 && allowance.match(line.sku, line.campaign) ? allowance.firstPerBuyer() : NONE;
            if (limit != NONE) {
                decision.refuse(
                        Result.INVALID,
                        "buyer is required, because of the limit \""
                                + state.limits().name(limit) + "\"");
                return true;
            }
        }
        return false;
    }

    /** Decides how much each line gets. */
    public void fill(Footing asking) {
        if (footing != asking) {
            footing = asking;
        }
        router.begin(basket.region, basket.margin);
        for (int i = 0; i < basket.size(); i++) {
            Want line = basket.line(i);
            Need need = router.need(line.sku, asking != Footing.OWED);
            if (line.need != need) {
                line.need = need;
            }
        }
        if (!basket.split && basket.home == NONE) {
            chooseHome();
        }
        for (int i = 0; i < basket.size(); i++) {
            Want line = basket.line(i);
            boolean limited = state.limits().size() > 0
                    && asking != Footing.REPLACEMENT
                    && line.units > 0
                    && allowance.match(line.sku, line.campaign);
            line.granted = asking == Footing.FORCED || line.units == 0 ? line.units : permitted(line, limited);
            takeStock(line);
            allUnits += line.granted;
            anyLimited |= limited;
            if (i + 1 < basket.size()) {
                draw(line, limited);
            }
        }
    }

    /** Decides where from, and returns whether the order stays within its bound on pieces, with so many others. */
    public boolean place(int otherPieces) {
        takes.place();
        return takes.size() + otherPieces <= Pieces.MAX_AN_ORDER;
    }

    /** The first reason, in the order of refusals, that any line is short; or OK. */
    public Result shortfall() {
        return shortfall;
    }

    public boolean anyGranted() {
        return allUnits > 0;
    }

    public boolean isOverdrawn() {
        return allOverdrawn > 0;
    }

    /** For an order of one SKU that waits: has it looked at again when its limits have more room. */
    public void awaitLimits() {
        allowance.match(basket.line(0).sku, NONE);
        allowance.awaitRoom(basket.line(0).sku, basket.buyer);
    }

    /** Refuses a command that is short, and names its short lines. */
    public void refuse() {
        if (shortfall == Result.HALTED || shortfall == Result.CAMPAIGN_CLOSED) {
            decision.refuse(shortfall);
            return;
        }
        RefusalWriter refusal = reply.refusal();
        refusal.begin(shortfall, false);
        for (int i = 0; i < basket.size(); i++) {
            Want line = basket.line(i);
            if (line.granted < line.units) {
                refusal.add(i, state.skus().name(line.sku), line.kept + line.units, line.kept + line.granted);
            }
        }
        decision.endRefusal(shortfall);
        countShortage();
    }

    /** Counts the units that the lines did not get as refused demand: a campaign's, as far as they lacked its quota. */
    public void countShortage() {
        for (int i = 0; shortfall != Result.OK && i < basket.size(); i++) {
            Want line = basket.line(i);
            if (line.beyondQuota > 0
                    && refused.add(line.sku, accounts.find(line.campaign, line.sku), line.beyondQuota)) {
                autoTransfer.noteDemand(line.campaign, line.sku);
            }
            if (line.units - line.granted > line.beyondQuota) {
                refused.add(line.sku, NONE, line.units - line.granted - line.beyondQuota);
            }
        }
    }

    /** Precedes the event that gives a forced order its units. */
    public void lendQuota() {
        terms.lendQuota();
    }

    /** Precedes the event that makes the loaded order live. */
    public void reroute(int order) {
        terms.reroute(order);
    }

    /** Follows the event that gave an order what was granted: says which units are unbacked, and which limits count them. */
    public void emitTerms(Text order) {
        if (allOverdrawn > 0) {
            terms.overdraft(order);
            if (footing == Footing.FORCED) {
                terms.forcedOverdraft();
            }
        }
        if (anyLimited) {
            terms.charges(order);
        }
        for (int i = 0; anyWatched && i < basket.size(); i++) {
            Want line = basket.line(i);
            if (availability.isNewlyLow(line.sku, line.need.offer().spare())) {
                state.unsettled().review(line.sku);
            }
            if (line.campaign != NONE && line.granted > 0) {
                autoTransfer.noteDemand(line.campaign, line.sku);
            }
        }
    }

    private void beginLike(int order) {
        Orders orders = state.orders();
        begin(orders.buyer(order), orders.region(order), orders.maySplit(order));
    }

    private void begin(long buyer, int region, boolean split) {
        if (anyDrawn) {
            allowance.clear();
            drawnOfQuota.clear();
            creditedWatermark.clear();
            allCredited = 0;
            anyDrawn = false;
        }
        basket.begin(buyer, region, split);
        allOverdrawn = 0;
        anyLimited = false;
        anyWatched = false;
        shortfall = Result.OK;
        allUnits = 0;
    }

    /** Where no location will do, the order has none, and gets nothing. */
    private void chooseHome() {
        for (int i = 0; i < basket.size(); i++) {
            Want line = basket.line(i);
            line.need.want(line.units);
            line.need.headroom(headroom(line.sku, 0, 0));
        }
        basket.home = router.home();
        if (basket.home == NONE && footing == Footing.FORCED) {
            basket.home = Locations.MAIN;
        }
    }

    /** What halts, the campaign's window, limits and quota let a line have. */
    private int permitted(Want line, boolean limited) {
        if (availability.isSellingHalted(line.sku)) {
            return cap(line.units, 0, Result.HALTED);
        }
        if (line.campaign != NONE && !state.campaigns().isOpen(line.campaign, decision.nowMs())) {
            return cap(line.units, 0, Result.CAMPAIGN_CLOSED);
        }
        int units = limited
                ? cap(line.units, allowance.room(basket.buyer, footing == Footing.NEWCOMER), Result.LIMIT_EXCEEDED)
                : line.units;
        if (line.campaign == NONE) {
            return units;
        }
        int account = accounts.find(line.campaign, line.sku);
        int within = cap(units, accounts.available(account) - drawnOfQuota.get(account), Result.QUOTA_EXHAUSTED);
        line.beyondQuota = units - within;
        return within;
    }

    /** Free stock first, and then overdraft, which a campaign's line never has. */
    private void takeStock(Want line) {
        Offer offer = line.need.offer();
        int fixed = basket.fixedLocation(line);
        boolean nearby = fixed == NONE || router.serves(fixed);
        long real = line.campaign == NONE ? Math.min(offer.general(), offer.forCampaigns()) : offer.forCampaigns();
        real = nearby ? Math.min(real, offer.nearby()) : real;
        real = fixed != NONE || !basket.split ? Math.min(real, offer.free()[fixed]) : real;
        line.unbacked = 0;
        if (line.granted > real) {
            line.granted = cap(line.granted, real + overdraftFor(line, fixed), Result.OUT_OF_STOCK);
            line.unbacked = (int) (line.granted - real);
            line.need.overdraw(line.unbacked);
            allOverdrawn += line.unbacked;
        }
        offer.draw(line.granted - line.unbacked, nearby, line.campaign != NONE);
        if (fixed != NONE) {
            offer.takeAt(fixed, line.granted - line.unbacked);
        }
        anyWatched |= line.campaign != NONE || availability.isNewlyLow(line.sku, offer.spare());
    }

    private long overdraftFor(Want line, int fixed) {
        boolean forced = footing == Footing.FORCED;
        long units = line.campaign == NONE || forced ? headroom(line.sku, line.need.overdrawn(), allOverdrawn) : 0;
        if (units == 0) {
            return 0;
        }
        boolean placeable = fixed == NONE
                ? basket.split && router.overdraftLocation(line.need) != NONE
                : availability.isOpen(state.stocks().find(line.sku, fixed), fixed);
        return placeable || forced ? units : 0;
    }

    private long headroom(int sku, long drawnOfSku, long drawnOfAll) {
        if (footing == Footing.FORCED) {
            return Math.max(Settings.MAX_UNITS - state.root().watermark() - drawnOfAll, 0);
        }
        return availability.overdraft(
                sku, drawnOfSku - creditedWatermark.get(sku), drawnOfAll - allCredited, footing != Footing.OWED);
    }

    private int cap(int units, long room, Result cause) {
        if (room >= units) {
            return units;
        }
        if (shortfall == Result.OK || cause.code() < shortfall.code()) {
            shortfall = cause;
        }
        return (int) room;
    }

    private void draw(Want line, boolean limited) {
        if (line.campaign != NONE) {
            anyDrawn = true;
            drawnOfQuota.add(accounts.find(line.campaign, line.sku), line.granted);
        }
        if (limited) {
            anyDrawn = true;
            allowance.draw(line.granted);
        }
    }
}
