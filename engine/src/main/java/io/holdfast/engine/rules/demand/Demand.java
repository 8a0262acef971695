package io.holdfast.engine.rules.demand;

import io.holdfast.engine.event.LimitsChargedWriter;
import io.holdfast.engine.event.UnitsOverdrawnWriter;
import io.holdfast.engine.rules.campaigns.AutoTransfer;
import io.holdfast.engine.rules.decision.Decision;
import io.holdfast.engine.rules.decision.RefusedDemand;
import io.holdfast.engine.rules.decision.Rule;
import io.holdfast.engine.rules.decision.Tally;
import io.holdfast.engine.rules.decision.Timers;
import io.holdfast.engine.rules.stock.Availability;
import io.holdfast.engine.state.Accounts;
import io.holdfast.engine.state.Locations;
import io.holdfast.engine.state.Pieces;
import io.holdfast.engine.state.Settings;
import io.holdfast.protocol.codec.Entries;
import io.holdfast.protocol.codec.Text;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.wire.OrderLineView;
import io.holdfast.protocol.wire.RefusalWriter;
import java.util.stream.Stream;

/**
 * The lines of one order, filled in order as far as they can be. Lines that draw on the same stock, quota or limit are
 * checked together. Every rule that takes stock for an order goes through here.
 */
public final class Demand extends Rule {
    /** Who is asking, which decides what stands in the way. */
    public enum Footing {
        /** Yields to all that older orders are owed. */
        NEWCOMER,
        /** Is the older order, at the head of the waitlist. */
        OWED,
        /** Has already happened. */
        FORCED
    }

    private static final int MAX_CHARGES_AN_EVENT = 60_000;

    private final Availability availability;
    private final Allowance allowance;
    private final RefusedDemand refused;
    private final AutoTransfer autoTransfer;
    private final Accounts accounts;

    private final Tally drawnOfStock = new Tally();
    private final Tally drawnOutsideCampaigns = new Tally();
    private final Tally drawnOfQuota = new Tally();
    private final Tally overdrawn = new Tally();
    private Want[] lines = {};
    private int size;
    private long buyer;
    private long allUnits;
    private long allOverdrawn;

    private boolean anyDrawn;
    private boolean anyLimited;
    private boolean forced;

    /** Whether any line is of a campaign, or may leave its SKU low. */
    private boolean anyWatched;

    private Result shortfall = Result.OK;

    public Demand(Decision decision) {
        super(decision);
        refused = decision.refused();
        availability = new Availability(state);
        allowance = new Allowance(decision);
        autoTransfer = new AutoTransfer(decision);
        accounts = state.accounts();
    }

    /** Starts on a command's lines, or refuses it for a name that is unknown and returns false. {@code buyerHash} may be 0. */
    public boolean resolve(Entries<OrderLineView> named, long buyerHash) {
        begin(buyerHash);
        boolean namesMore = false;
        for (int i = 0; i < named.size(); i++) {
            OrderLineView line = named.get(i);
            int sku = lookups.sku(line.sku());
            if (sku == NONE) {
                return false;
            }
            add(sku, state.stocks().find(sku, Locations.MAIN), NONE, line.quantity());
            namesMore |= !line.location().isEmpty() || !line.campaign().isEmpty();
        }
        return !namesMore || (resolveLocations(named) && resolveCampaigns(named));
    }

    /** Starts on the pieces of an order that holds nothing. */
    public void load(int order) {
        begin(state.orders().buyer(order));
        Pieces pieces = state.pieces();
        for (int piece = state.orders().firstPiece(order); piece != NONE; piece = pieces.next(piece)) {
            add(pieces.sku(piece), pieces.stock(piece), accounts.campaign(pieces.account(piece)), pieces.open(piece))
                            .pinned =
                    pieces.pinned(piece);
        }
    }

    public int size() {
        return size;
    }

    public Want line(int index) {
        return lines[index];
    }

    /** Counts units that the order is about to release, against the limits that they were charged to. */
    public void credit(int piece, int units) {
        anyDrawn = true;
        allowance.credit(piece, units);
    }

    public boolean refusesMissingBuyer() {
        for (int i = 0; buyer == 0 && state.limits().size() > 0 && i < size; i++) {
            Want line = lines[i];
            for (int j = 0;
                    line.units > 0 && (j > 0 || allowance.match(line.sku, line.campaign)) && j < allowance.matched();
                    j++) {
                if (state.limits().perBuyer(allowance.limit(j))) {
                    decision.refuse(
                            Result.INVALID,
                            "buyer is required, because of the limit \""
                                    + state.limits().name(allowance.limit(j)) + "\"");
                    return true;
                }
            }
        }
        return false;
    }

    public void fill(Footing footing) {
        forced = footing == Footing.FORCED;
        for (int i = 0; i < size; i++) {
            Want line = lines[i];
            boolean limited = state.limits().size() > 0 && line.units > 0 && allowance.match(line.sku, line.campaign);
            line.granted = forced || line.units == 0 ? line.units : permitted(line, limited);
            takeStock(line, footing);
            allUnits += line.granted;
            anyLimited |= limited;
            if (i + 1 < size) {
                draw(line, limited);
            }
        }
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

    /** When the first period ends of the limits on the first line, or never. */
    public long limitPeriodEndMs() {
        long endMs = Timers.NEVER;
        allowance.match(lines[0].sku, lines[0].campaign);
        for (int i = 0; i < allowance.matched(); i++) {
            if (state.limits().periodSeconds(allowance.limit(i)) > 0) {
                endMs = Math.min(endMs, state.limits().periodEndMs(allowance.limit(i), decision.nowMs()));
            }
        }
        return endMs;
    }

    /** Refuses a command that is short, and names its short lines. */
    public void refuse() {
        if (shortfall == Result.HALTED || shortfall == Result.CAMPAIGN_CLOSED) {
            decision.refuse(shortfall);
            return;
        }
        RefusalWriter refusal = reply.refusal();
        refusal.begin(shortfall, false);
        for (int i = 0; i < size; i++) {
            Want line = lines[i];
            if (line.granted < line.units) {
                refusal.add(i, state.skus().name(line.sku), line.kept + line.units, line.kept + line.granted);
            }
        }
        decision.endRefusal(shortfall);
        countShortage();
    }

    /** Counts the units that the lines did not get as refused demand. */
    public void countShortage() {
        for (int i = 0; shortfall != Result.OK && i < size; i++) {
            Want line = lines[i];
            if (line.granted < line.units
                    && refused.add(
                            line.sku,
                            line.lacksQuota ? accounts.find(line.campaign, line.sku) : NONE,
                            line.units - line.granted)) {
                autoTransfer.noteDemand(line.campaign, line.sku);
            }
        }
    }

    /** Follows the event that gave an order what was granted: says which units are unbacked, and which limits count them. */
    public void emitTerms(Text order) {
        if (allOverdrawn > 0) {
            emitOverdraft(order);
        }
        if (anyLimited) {
            emitCharges(order);
        }
        for (int i = 0; anyWatched && i < size; i++) {
            Want line = lines[i];
            // A forced line of one campaign may have taken what another had set aside.
            if (availability.isNewlyLow(line.sku, availability.freeOf(line.sku)) || (forced && line.campaign != NONE)) {
                state.unsettled().touch(line.sku);
            }
            if (line.campaign != NONE && line.granted > 0) {
                autoTransfer.noteDemand(line.campaign, line.sku);
            }
        }
    }

    private void begin(long buyerHash) {
        if (anyDrawn) {
            allowance.clear();
            drawnOfStock.clear();
            drawnOutsideCampaigns.clear();
            drawnOfQuota.clear();
            overdrawn.clear();
            anyDrawn = false;
        }
        buyer = buyerHash;
        size = 0;
        allOverdrawn = 0;

        anyLimited = false;
        anyWatched = false;
        shortfall = Result.OK;
        allUnits = 0;
    }

    private Want add(int sku, int stock, int campaign, int units) {
        if (size == lines.length) {
            lines = Stream.concat(Stream.of(lines), Stream.generate(Want::new).limit(size + 1L))
                    .toArray(Want[]::new);
        }
        Want line = lines[size];
        line.sku = sku;
        line.stock = stock;
        line.location = state.stocks().location(stock);
        line.campaign = campaign;
        line.pinned = false;
        line.lacksQuota = false;
        line.kept = 0;
        line.units = units;
        line.piece = size++;
        return line;
    }

    private boolean resolveLocations(Entries<OrderLineView> named) {
        for (int i = 0; i < size; i++) {
            int location = lookups.location(named.get(i).location());
            if (location == NONE) {
                return false;
            }
            lines[i].stock = state.stocks().find(lines[i].sku, location);
            lines[i].location = location;
            lines[i].pinned = !named.get(i).location().isEmpty();
        }
        return true;
    }

    private boolean resolveCampaigns(Entries<OrderLineView> named) {
        for (int i = 0; i < size; i++) {
            if (!named.get(i).campaign().isEmpty()
                    && (lines[i].campaign = lookups.campaign(named.get(i).campaign())) == NONE) {
                return false;
            }
        }
        return true;
    }

    /** What halts, the campaign's window, limits and quota let a line have. */
    private int permitted(Want line, boolean limited) {
        if (availability.isSellingHalted(line.sku)) {
            return cap(line.units, 0, Result.HALTED);
        }
        if (line.campaign != NONE && !state.campaigns().isOpen(line.campaign, decision.nowMs())) {
            return cap(line.units, 0, Result.CAMPAIGN_CLOSED);
        }
        int units = limited ? cap(line.units, allowance.room(buyer), Result.LIMIT_EXCEEDED) : line.units;
        if (line.campaign == NONE) {
            return units;
        }
        int account = accounts.find(line.campaign, line.sku);
        long quota = accounts.available(account) - drawnOfQuota.get(account);
        line.lacksQuota = quota < units;
        return cap(units, quota, Result.QUOTA_EXHAUSTED);
    }

    /** Free stock first, and then overdraft, which a campaign's line never has. */
    private void takeStock(Want line, Footing footing) {
        int sku = line.sku;
        long free = availability.freeOf(sku);
        anyWatched |= line.campaign != NONE || availability.isNewlyLow(sku, free - allUnits - line.granted);
        long real = free - (anyDrawn ? drawnOfStock.get(line.stock) : 0);
        if (line.campaign == NONE) {
            real = Math.min(
                    real,
                    availability.unclaimed(sku, free, footing != Footing.OWED)
                            - (anyDrawn ? drawnOutsideCampaigns.get(sku) : 0));
        } else {
            real = Math.min(real, availability.unowedForCampaigns(sku));
        }
        line.unbacked = 0;
        if (line.granted > real) {
            line.granted = cap(line.granted, real + headroom(line, footing), Result.OUT_OF_STOCK);
            line.unbacked = (int) (line.granted - real);
            anyDrawn = true;
            overdrawn.add(sku, line.unbacked);
            allOverdrawn += line.unbacked;
        }
    }

    private long headroom(Want line, Footing footing) {
        if (footing == Footing.FORCED) {
            return Math.max(Settings.MAX_UNITS - state.root().watermark() - allOverdrawn, 0);
        }
        long own = footing == Footing.OWED ? availability.headroom(line.sku) : availability.unowedHeadroom(line.sku);
        return line.campaign != NONE
                ? 0
                : Math.min(own - overdrawn.get(line.sku), availability.platformHeadroom() - allOverdrawn);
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
        anyDrawn = true;
        drawnOfStock.add(line.stock, line.granted - line.unbacked);
        if (line.campaign == NONE) {
            drawnOutsideCampaigns.add(line.sku, line.granted - line.unbacked);
        } else {
            drawnOfQuota.add(accounts.find(line.campaign, line.sku), line.granted);
        }
        if (limited) {
            allowance.draw(line.granted);
        }
    }

    private void emitOverdraft(Text order) {
        UnitsOverdrawnWriter event = emit.unitsOverdrawn();
        event.begin();
        for (int i = 0; i < size; i++) {
            Want line = lines[i];
            if (line.unbacked > 0) {
                event.add(
                        line.piece,
                        line.unbacked,
                        availability
                                .riskAt(line.sku, state.skus().watermark(line.sku) + overdrawn.get(line.sku))
                                .code());
            }
        }
        event.end(order);
    }

    private void emitCharges(Text order) {
        LimitsChargedWriter event = emit.limitsCharged();
        event.begin();
        for (int i = 0, count = 0; i < size; i++) {
            Want line = lines[i];
            allowance.match(line.sku, line.campaign);
            for (int j = 0; line.granted > 0 && j < allowance.matched(); j++) {
                if (buyer != 0 || !state.limits().perBuyer(allowance.limit(j))) {
                    event.add(line.piece, allowance.limit(j));
                }
                if (++count % MAX_CHARGES_AN_EVENT == 0) {
                    event.end(order);
                    event.begin();
                }
            }
        }
        event.end(order);
    }
}
