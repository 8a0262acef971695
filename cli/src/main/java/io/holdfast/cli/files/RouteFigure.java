package io.holdfast.cli.files;

import com.dynatrace.hash4j.hashing.HashStream64;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.holdfast.gateway.json.Json;
import io.holdfast.protocol.message.SetRoute;
import io.holdfast.tables.Words;
import java.io.IOException;

/** One cell of the location-by-region table. What is {@link #UNSTATED} keeps its value. */
record RouteFigure(long line, String location, String region, int distance, long cost, long serves) implements Figure {
    static final int UNSTATED = -1;

    static RouteFigure read(long line, Spool spool) throws IOException {
        return new RouteFigure(line, spool.text(), spool.text(), (int) spool.number(), spool.number(), spool.number());
    }

    @Override
    public void writeTo(Spool spool) throws IOException {
        spool.put(location).put(region).put(distance).put(cost).put(serves);
    }

    @Override
    public long key(HashStream64 hash) {
        return hash.putString(location).putString(region).getAsLong();
    }

    @Override
    public long value(HashStream64 hash) {
        return hash.putInt(distance).putLong(cost).putLong(serves).getAsLong();
    }

    @Override
    public boolean couldBeSummed() {
        return false;
    }

    @Override
    public String subject() {
        return Words.quote(location) + " to " + Words.quote(region);
    }

    @Override
    public SetRoute command() {
        SetRoute route = SetRoute.of(location, region);
        route = distance == UNSTATED ? route : route.withDistance(distance);
        route = cost == UNSTATED ? route : route.withCost((int) cost);
        return serves == UNSTATED ? route : route.withServes(serves != 0);
    }

    @Override
    public ObjectNode toJson() {
        return Json.of(command());
    }
}
