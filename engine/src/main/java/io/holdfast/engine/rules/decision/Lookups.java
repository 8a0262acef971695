package io.holdfast.engine.rules.decision;

import static io.holdfast.engine.memory.Table.NONE;

import io.holdfast.engine.memory.Table;
import io.holdfast.engine.state.Locations;
import io.holdfast.engine.state.Skus;
import io.holdfast.protocol.codec.Entries;
import io.holdfast.protocol.codec.Text;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.wire.GoodsView;

/** Finds what a command names. Each method that returns {@link Table#NONE} has refused the command. */
public final class Lookups {
    private final Decision decision;
    private final Skus skus;
    private final Locations locations;

    public Lookups(Decision decision) {
        this.decision = decision;
        skus = decision.state().skus();
        locations = decision.state().locations();
    }

    public int sku(Text name) {
        int sku = skus.find(name);
        if (sku == NONE) {
            decision.refuse(
                    Result.UNKNOWN_SKU,
                    "No SKU is named \"" + name + "\". Check its spelling, or receive stock for it first.");
        }
        return sku;
    }

    /** Sums lines by SKU, and returns whether all are known. */
    public boolean tally(Entries<GoodsView> lines, Tally units) {
        units.clear();
        for (int i = 0; i < lines.size(); i++) {
            int sku = sku(lines.get(i).sku());
            if (sku == NONE) {
                return false;
            }
            units.add(sku, lines.get(i).quantity());
        }
        return true;
    }

    public int campaign(Text name) {
        int campaign = decision.state().campaigns().find(name);
        if (campaign == NONE) {
            decision.refuse(Result.UNKNOWN_CAMPAIGN, "No campaign is named \"" + name + "\". Check its spelling.");
        }
        return campaign;
    }

    public int supply(Text name) {
        int supply = decision.state().supplies().find(name);
        if (supply == NONE) {
            decision.refuse(Result.UNKNOWN_SUPPLY);
        }
        return supply;
    }

    /** The main location if the name is absent. */
    public int location(Text name) {
        int location = name.isEmpty() ? Locations.MAIN : locations.find(name);
        if (location == NONE) {
            decision.refuse(
                    Result.UNKNOWN_LOCATION,
                    "No location is named \"" + name + "\". Check its spelling, or declare it with set-location.");
        }
        return location;
    }
}
