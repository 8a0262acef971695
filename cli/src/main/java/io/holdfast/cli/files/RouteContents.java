package io.holdfast.cli.files;

import io.holdfast.tables.CellException;
import io.holdfast.tables.Column;
import io.holdfast.tables.Header;
import io.holdfast.tables.Row;
import java.io.IOException;
import java.util.List;

/** The location-by-region table, with a row for each pair. */
final class RouteContents implements Contents {
    static final Column REGION = Column.of("region", "region, 区域, 地区, 配送区域, 收货地区", "zone, destination, 目的地");
    static final Column DISTANCE = Column.of("distance", "distance, distance km, km, 距离, 里程");
    static final Column COST = Column.of("cost", "cost, transfer cost, shipping cost, 成本, 运费, 调拨成本");

    private static final Column SERVES = Column.of("serves", "serves, 是否配送, 可配送");

    private final Reading reading;
    private final Figures figures;
    private final int location;
    private final int region;
    private final int distance;
    private final int cost;
    private final int serves;

    RouteContents(Reading reading, Spool spool) throws IOException {
        this.reading = reading;
        figures = new Figures(spool, RouteFigure::read);
        ImportOptions options = reading.options();
        location = reading.use(options.location());
        region = reading.use(options.region());
        distance = reading.use(options.distance());
        cost = reading.useMoney(options.cost());
        serves = reading.use(SERVES);
    }

    static List<Column> lacking(Header header, ImportOptions options) {
        return options.fixedLocation() == null
                ? header.lacking(options.location(), options.region(), options.distance())
                : header.lacking(options.region(), options.distance());
    }

    @Override
    public void read(Row row) throws IOException {
        try {
            String fixed = reading.options().fixedLocation();
            boolean unserved = !row.isBlank(serves) && !Reading.flag(row, serves);
            RouteFigure route = new RouteFigure(
                    row.line(),
                    fixed != null && row.isBlank(location) ? fixed : reading.name(row, location),
                    reading.name(row, region),
                    unserved && row.isBlank(distance)
                            ? RouteFigure.UNSTATED
                            : (int) Reading.within(row, distance, row.wholeNumber(distance), Reading.MAX_QUANTITY),
                    row.isBlank(cost) ? RouteFigure.UNSTATED : reading.money(row, cost, Reading.MAX_QUANTITY),
                    row.isBlank(serves) ? RouteFigure.UNSTATED : unserved ? 0 : 1);
            figures.add(route, "");
            reading.meet(route.location());
        } catch (CellException e) {
            figures.leaveOut(row.line(), e.reason());
        }
    }

    @Override
    public long size() {
        return figures.size();
    }

    @Override
    public void seal() throws IOException {
        figures.seal();
    }

    @Override
    public void giveTo(Destination destination) throws IOException {
        figures.giveTo(destination);
    }
}
