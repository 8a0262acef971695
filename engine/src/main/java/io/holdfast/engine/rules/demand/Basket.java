package io.holdfast.engine.rules.demand;

import io.holdfast.engine.memory.Prefetcher;
import io.holdfast.engine.rules.decision.Decision;
import io.holdfast.engine.rules.decision.Rule;
import io.holdfast.engine.state.Locations;
import io.holdfast.engine.state.Margins;
import io.holdfast.engine.state.Pieces;
import io.holdfast.protocol.codec.Absent;
import io.holdfast.protocol.codec.Entries;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.wire.OrderLineView;
import java.util.stream.Stream;
import org.agrona.collections.IntArrayList;

/** The lines of the order in hand, and the terms that they share. Reusable. */
public final class Basket extends Rule {
    private final Prefetcher prefetcher = new Prefetcher(Long.SIZE);
    private Want[] lines = {};
    private int size;
    long buyer;
    int region;
    long margin;
    boolean split;

    /** The one location of an order that may not be split, or no row while that is open. */
    int home;

    final IntArrayList keptAt = new IntArrayList();

    Basket(Decision decision) {
        super(decision);
    }

    public int size() {
        return size;
    }

    public Want line(int index) {
        return lines[index];
    }

    /** Whether units that the order has at a location may stay there for this line. */
    public boolean mayKeep(Want line, int location) {
        int fixed = fixedLocation(line);
        return fixed == NONE ? state.routes().to(region).serves(location) : fixed == location;
    }

    /** Notes a location where the order keeps units. */
    public void keepAt(int location) {
        keptAt.addInt(location);
        home = split ? NONE : location;
    }

    /** The only location that can serve a line, or no row. */
    int fixedLocation(Want line) {
        return split ? line.named : home;
    }

    /** Takes a command's lines, or refuses it and returns false. */
    boolean resolve(Entries<OrderLineView> named) {
        boolean namesMore = false;
        for (int i = 0; i < named.size(); i++) {
            OrderLineView line = named.get(i);
            int sku = lookups.sku(line.sku());
            if (sku == NONE) {
                return false;
            }
            add(sku, NONE, NONE, line.quantity());
            margin = Margins.plus(margin, line.margin(), line.quantity());
            namesMore |= !line.location().isEmpty() || !line.campaign().isEmpty();
        }
        for (int i = 1; i < size; i++) {
            state.stocks().prefetchShelves(lines[i].sku, prefetcher);
        }
        prefetcher.fetch();
        return !namesMore || (resolveLocations(named) && resolveCampaigns(named));
    }

    void load(int order) {
        Pieces pieces = state.pieces();
        margin = state.margins().of(order);
        for (int piece = state.orders().firstPiece(order); piece != NONE; piece = pieces.next(piece)) {
            Want line = add(
                    pieces.sku(piece),
                    pieces.namedLocation(piece),
                    state.accounts().campaign(pieces.account(piece)),
                    pieces.open(piece));
            line.restingPlace = pieces.location(piece);
            home = split || line.named == NONE || line.units == 0 ? home : line.named;
        }
    }

    void begin(long buyerHash, int toRegion, boolean maySplit) {
        buyer = buyerHash;
        region = toRegion;
        split = maySplit;
        margin = Absent.LONG;
        home = NONE;
        size = 0;
        keptAt.clear();
    }

    Want add(int sku, int named, int campaign, int units) {
        if (size == lines.length) {
            lines = Stream.concat(Stream.of(lines), Stream.generate(Want::new).limit(size + 1L))
                    .toArray(Want[]::new);
        }
        Want line = lines[size++];
        line.sku = sku;
        line.named = named;
        line.restingPlace = Locations.MAIN;
        line.campaign = campaign;
        line.beyondQuota = 0;
        line.kept = 0;
        line.units = units;
        return line;
    }

    private boolean resolveLocations(Entries<OrderLineView> named) {
        for (int i = 0; i < size; i++) {
            if (named.get(i).location().isEmpty()) {
                continue;
            }
            int location = lookups.location(named.get(i).location());
            if (location == NONE) {
                return false;
            }
            if (home != NONE && home != location) {
                decision.refuse(Result.INVALID, "the lines name two locations, but the order may not be split");
                return false;
            }
            lines[i].named = location;
            lines[i].restingPlace = location;
            home = split ? NONE : location;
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
}
