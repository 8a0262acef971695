package io.holdfast.engine.state;

import io.holdfast.engine.event.RouteChangedView;
import io.holdfast.engine.memory.Arena;
import io.holdfast.engine.memory.Table;
import io.holdfast.engine.memory.TextHasher;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The location-by-region table. A location that is listed as serving some regions serves no others. */
public final class Routes extends RouteRows {
    private final Locations locations;
    private final NumberName name = new NumberName();
    private @Nullable Column[] columns = {};

    /** One region's part of the table, by location. */
    public static final class Column {
        private static final int NOT_SERVED = -1;
        private static final int UNLISTED = Integer.MAX_VALUE;

        private final int[] distances;
        private final int[] costs;
        private boolean servedByAll = true;

        private Column(int width) {
            distances = new int[width];
            costs = new int[width];
        }

        public boolean serves(int location) {
            return distances[location] != NOT_SERVED;
        }

        public boolean isServedByAll() {
            return servedByAll;
        }

        public boolean hasDistance(int location) {
            return serves(location) && distances[location] != UNLISTED;
        }

        public int distance(int location) {
            return distances[location];
        }

        public int cost(int location) {
            return costs[location];
        }
    }

    Routes(Arena arena, Table chunks, TextHasher hasher, Locations locations) {
        super(arena, chunks, hasher);
        this.locations = locations;
    }

    public int find(int location, int region) {
        return find(name.of(location, region, 0));
    }

    /** For no region, every location serves. */
    public Column to(int region) {
        Column column = region < columns.length ? columns[region] : null;
        return column == null ? build(region) : column;
    }

    void set(RouteChangedView event) {
        int route = find(event.location(), event.region());
        if (route == NONE) {
            route = newRow(name.of(event.location(), event.region(), 0));
            location(route, event.location());
            region(route, event.region());
        }
        locations.regionsServed(
                event.location(),
                locations.regionsServed(event.location()) + (event.serves() ? 1 : 0) - (serves(route) ? 1 : 0));
        serves(route, event.serves());
        distance(route, event.distance());
        cost(route, event.cost());
        changed();
    }

    void changed() {
        columns = new Column[0];
    }

    private Column build(int region) {
        Column column = new Column(locations.rowLimit());
        for (int location = Locations.MAIN; location < locations.rowLimit(); location++) {
            int route = find(location, region);
            boolean served = route == NONE ? region == NONE || locations.regionsServed(location) == 0 : serves(route);
            column.distances[location] =
                    !served ? Column.NOT_SERVED : route == NONE ? Column.UNLISTED : distance(route);
            column.costs[location] = cost(route);
            column.servedByAll &= served;
        }
        columns = Arrays.copyOf(columns, Math.max(columns.length, region + 1));
        columns[region] = column;
        return column;
    }
}
