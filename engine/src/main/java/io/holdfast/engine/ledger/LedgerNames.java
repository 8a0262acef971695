package io.holdfast.engine.ledger;

import io.holdfast.engine.event.CampaignChangedView;
import io.holdfast.engine.event.LocationDeclaredView;
import io.holdfast.engine.event.SkuDeclaredView;
import io.holdfast.engine.memory.NamedTable;
import io.holdfast.engine.state.State;
import io.holdfast.protocol.codec.Text;
import io.holdfast.protocol.codec.View;
import java.util.ArrayList;
import java.util.List;

/** The names behind the numbers in postings. Number 0 has the empty name. */
public final class LedgerNames implements NameBook {
    private final List<String> skus = new ArrayList<>(List.of(""));
    private final List<String> locations = new ArrayList<>(List.of(""));
    private final List<String> campaigns = new ArrayList<>(List.of(""));

    /** Learns all that a state has, for reading the events that follow it. */
    public void bringForward(State state) {
        learnAll(skus, state.skus());
        learnAll(locations, state.locations());
        learnAll(campaigns, state.campaigns());
    }

    /** Takes any event, in order. One that it has seen before does no harm. */
    public void learn(View event) {
        if (event instanceof SkuDeclaredView declared) {
            add(skus, declared.sku(), declared.name());
        } else if (event instanceof LocationDeclaredView declared) {
            add(locations, declared.location(), declared.name());
        } else if (event instanceof CampaignChangedView changed) {
            add(campaigns, changed.campaign(), changed.name());
        }
    }

    @Override
    public String sku(int number) {
        return skus.get(number);
    }

    @Override
    public String location(int number) {
        return locations.get(number);
    }

    @Override
    public String campaign(int number) {
        return campaigns.get(number);
    }

    private static void learnAll(List<String> names, NamedTable table) {
        for (int row = names.size(); row < table.rowLimit(); row++) {
            add(names, row, table.name(row));
        }
    }

    private static void add(List<String> names, int number, Text name) {
        if (number == names.size()) {
            names.add(name.toString());
        }
    }
}
