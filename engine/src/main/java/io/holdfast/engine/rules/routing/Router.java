package io.holdfast.engine.rules.routing;

import static io.holdfast.engine.memory.Table.NONE;

import io.holdfast.engine.rules.decision.Tally;
import io.holdfast.engine.rules.stock.Availability;
import io.holdfast.engine.rules.stock.Offer;
import io.holdfast.engine.state.Locations;
import io.holdfast.engine.state.Routes;
import io.holdfast.engine.state.Setting;
import io.holdfast.engine.state.Shelves;
import io.holdfast.engine.state.State;
import io.holdfast.protocol.codec.Absent;
import io.holdfast.protocol.message.Verdict;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Chooses the locations for one order's needs: one if any has it all, else greedily few, else where to overdraw. Reusable. */
public final class Router {
    private final State state;
    private final Locations locations;
    private final Availability availability;
    private final Shelves shelves;
    private final Contest contest;
    private final Tally positions = new Tally();
    private final int[] chosen = new int[Locations.MAX];

    // By location: of what is still needed, the units that it has, and those that it could have with overdraft. The
    // rest are 1 or 0.
    private final long[] covers = byLocation();
    private final long[] reaches = byLocation();

    private final long[] open = byLocation();
    private final long[] stocked = byLocation();
    private final long[] affordable = byLocation();
    private final boolean[] isChosen = new boolean[Locations.MAX + 1];

    private Need[] needs = {};
    private Need[] pending = {};
    private int size;
    private int pendingCount;
    private int chosenCount;
    private Routes.Column routes;
    private long margin;
    private @Nullable Explanation explanation;

    public Router(State state) {
        this.state = state;
        locations = state.locations();
        availability = new Availability(state);
        shelves = new Shelves(state);
        contest = new Contest(state);
        routes = state.routes().to(NONE);
    }

    public void explainTo(@Nullable Explanation listener) {
        explanation = listener;
        contest.explainTo(listener);
    }

    /** Starts on an order. Its region may be no row, and its margin absent. */
    public void begin(int region, long orderMargin) {
        Routes.Column column = state.routes().to(region);
        if (routes != column) {
            routes = column;
        }
        margin = orderMargin;
        size = 0;
        positions.clear();
        while (chosenCount > 0) {
            isChosen[chosen[--chosenCount]] = false;
        }
    }

    public boolean serves(int location) {
        return routes.serves(location);
    }

    /** The order's one need of a SKU. */
    public Need need(int sku, boolean forNewcomer) {
        // The first is not in the tally, which an order of one line then never touches.
        int position = size == 0 || needs[0].offer.sku() == sku ? 0 : (int) positions.setIfZero(sku, size);
        if (position == size) {
            if (size == needs.length) {
                needs = Arrays.copyOf(needs, 2 * size + 1);
                pending = new Need[needs.length];
                IntStream.range(size, needs.length).forEach(i -> needs[i] = new Need(new Offer(state, availability)));
            }
            needs[size].clear();
            needs[size++].offer.load(sku, routes, forNewcomer);
        }
        return needs[position];
    }

    /** Notes a location that the order ships from anyway, which saves a parcel if it has more of the order. */
    public void prefer(int location) {
        if (routes.serves(location) && !isChosen[location]) {
            isChosen[location] = true;
            chosen[chosenCount++] = location;
        }
    }

    /** Chooses locations until they have all that is wanted, which must be on offer nearby. */
    public void cover() {
        listPending();
        for (int i = 0; i < chosenCount; i++) {
            subtract(chosen[i]);
        }
        while (pendingCount > 0) {
            Offer first = pending[0].offer;
            // Units that are on offer at one location alone leave nothing to choose.
            boolean settled = pendingCount == 1 && first.sourceCount() == 1 && explanation == null;
            int location = settled ? first.sources()[0] : fullest();
            prefer(location);
            subtract(location);
        }
    }

    public int chosenCount() {
        return chosenCount;
    }

    public int chosen(int index) {
        return chosen[index];
    }

    /** For an order that may not be split: the location that can give most of what is wanted, or no row. */
    public int home() {
        listPending();
        long wanted = 0;
        for (int i = 0; i < pendingCount; i++) {
            wanted += pending[i].unplaced;
        }
        int fullest = fullest();
        return fullest != NONE && covers[fullest] == wanted ? fullest : toOverdraw(true);
    }

    /** Where a SKU's overdraft goes, or no row if no location can take it. */
    public int overdraftLocation(Need need) {
        if (need.overdraftLocation == Need.UNKNOWN) {
            pending[0] = need;
            pendingCount = 1;
            need.overdraftLocation = toOverdraw(false);
        }
        return need.overdraftLocation;
    }

    /** Of the locations that serve, the best of those with the highest of these amounts; or no row if all are zero. */
    public int bestOf(Need need, long[] amounts) {
        pending[0] = need;
        pendingCount = 1;
        return choose(amounts);
    }

    private int fullest() {
        tally();
        announce(false);
        return choose(covers);
    }

    private int choose(long[] amounts) {
        contest.begin(routes);
        // One that is behind already is entered only for the explanation's sake.
        long least = 1;
        for (int location = Locations.MAIN, end = locations.rowLimit(); location < end; location++) {
            if (amounts[location] >= least && routes.serves(location) && !isChosen[location]) {
                contest.enter(location);
                least = explanation == null ? amounts[location] : 1;
            } else if (explanation != null) {
                contest.reject(location, isChosen[location] ? Verdict.ALREADY_USED : obstacle(location));
            }
        }
        contest.keepBest(amounts, Verdict.COVERS_LESS);
        return contest.winner(pending, pendingCount);
    }

    /** With {@code whole}, real units and the room to overdraw count first. */
    private int toOverdraw(boolean whole) {
        int end = locations.rowLimit();
        tally();
        announce(true);
        Arrays.fill(reaches, 0, end, 0);
        Arrays.fill(stocked, 0, end, 0);
        for (int i = 0; i < pendingCount; i++) {
            addReach(pending[i], whole);
        }
        contest.begin(routes);
        long percent = state.settings().get(Setting.TRANSFER_COST_PERCENT);
        for (int location = Locations.MAIN; location < end; location++) {
            long cost = routes.cost(location);
            affordable[location] = margin == Absent.LONG || cost == 0 || 100 * cost <= percent * margin ? 1 : 0;
            if (!routes.serves(location) || reaches[location] == 0) {
                contest.reject(location, explanation == null ? Verdict.NO_STOCK : obstacle(location));
            } else if (stocked[location] == 0 && location != Locations.MAIN) {
                contest.reject(location, Verdict.NEVER_STOCKED);
            } else {
                contest.enter(location);
            }
        }
        if (whole) {
            contest.keepBest(reaches, Verdict.COVERS_LESS);
            contest.keepBest(covers, Verdict.COVERS_LESS);
        }
        contest.keepBest(stocked, Verdict.NEVER_STOCKED);
        contest.keepBest(affordable, Verdict.TOO_COSTLY);
        return contest.winner(pending, pendingCount);
    }

    private void addReach(Need need, boolean whole) {
        int end = locations.rowLimit();
        for (int location = Locations.MAIN; location < end; location++) {
            open[location] = availability.isOpen(NONE, location) ? 1 : 0;
        }
        for (int shelf = 0, count = shelves.load(need.offer.sku()); shelf < count; shelf++) {
            int stock = shelves.stock(shelf);
            int location = shelves.location(shelf);
            open[location] = availability.isOpen(stock, location) ? 1 : 0;
            stocked[location] |= state.stocks().stockedAt(stock) == 0 ? 0 : 1;
        }
        for (int location = Locations.MAIN; location < end; location++) {
            reaches[location] += whole
                    ? Math.min(need.unplaced, need.offer.free()[location] + open[location] * need.headroom)
                    : open[location];
        }
    }

    private void tally() {
        int end = locations.rowLimit();
        long[] sums = covers;
        Arrays.fill(sums, 0, end, 0);
        for (int i = 0; i < pendingCount; i++) {
            long[] free = pending[i].offer.free();
            int[] sources = pending[i].offer.sources();
            long wanted = pending[i].unplaced;
            for (int at = 0, count = pending[i].offer.sourceCount(); at < count; at++) {
                sums[sources[at]] += least(free[sources[at]], wanted);
            }
        }
    }

    /** Without a branch, which stock figures would make unpredictable. Neither may be negative. */
    private static long least(long first, long second) {
        long difference = first - second;
        return second + (difference & (difference >> (Long.SIZE - 1)));
    }

    private void listPending() {
        pendingCount = 0;
        for (int i = 0; i < size; i++) {
            if (needs[i].unplaced > 0) {
                keepPending(needs[i]);
            }
        }
    }

    private void subtract(int location) {
        int before = pendingCount;
        pendingCount = 0;
        for (int i = 0; i < before; i++) {
            Need need = pending[i];
            need.unplaced -= Math.min(need.offer.free()[location], need.unplaced);
            if (need.unplaced > 0) {
                keepPending(need);
            }
        }
    }

    private void keepPending(Need need) {
        // Storing a reference costs a card mark, and usually it is there already.
        if (pending[pendingCount] != need) {
            pending[pendingCount] = need;
        }
        pendingCount++;
    }

    private void announce(boolean overdraft) {
        if (explanation != null) {
            explanation.step(overdraft, pendingCount == 1 ? pending[0].offer.sku() : NONE, covers);
        }
    }

    private Verdict obstacle(int location) {
        if (!locations.enabled(location) || !routes.serves(location)) {
            return locations.enabled(location) ? Verdict.NOT_SERVING : Verdict.DISABLED;
        }
        for (int i = 0; i < pendingCount; i++) {
            if (!availability.isOpen(state.stocks().find(pending[i].offer.sku(), location), location)) {
                return Verdict.STALE;
            }
        }
        return Verdict.NO_STOCK;
    }

    private static long[] byLocation() {
        return new long[Locations.MAX + 1];
    }
}
