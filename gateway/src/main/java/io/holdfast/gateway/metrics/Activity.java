package io.holdfast.gateway.metrics;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.holdfast.gateway.json.Json;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.wire.ConfirmView;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.ToLongFunction;
import org.HdrHistogram.Histogram;

/** The last minutes at the doors, second by second. Owned by one thread. */
public final class Activity {
    public static final int KEPT_SECONDS = 300;
    private static final int LATENCY_SECONDS = 60;

    private final Doors doors;
    private final Map<String, ToLongFunction<Traffic>> counters = new LinkedHashMap<>();
    private final Map<String, Long> counted = new HashMap<>();
    private final ArrayDeque<ObjectNode> seconds = new ArrayDeque<>();
    private final ArrayDeque<Histogram> latencies = new ArrayDeque<>();
    private final Histogram lastMinute = Traffic.newHistogram();
    private long newest;

    public Activity(Doors doors) {
        this.doors = doors;
        counters.put("commands", Traffic::commands);
        counters.put("reservations", Outcome.ACCEPTED::count);
        counters.put("refusals", Outcome.REFUSED::count);
        counters.put("confirmations", door -> door.replies(ConfirmView.TEMPLATE_ID, Result.OK.code()));
    }

    /** No two seconds have the same time, even if the clock is set back. */
    public void endSecond(Instant now) {
        newest = Math.max(newest + 1, now.getEpochSecond());
        ObjectNode second =
                Json.object().put("time", Instant.ofEpochSecond(newest).toString());
        counters.forEach((name, counter) -> {
            long total = doors.sum(counter);
            second.put(name, total - counted.getOrDefault(name, 0L));
            counted.put(name, total);
        });
        Histogram writes = takeLatencies();
        if (writes.getTotalCount() > 0) {
            withPercentiles(second, writes).put("maxMicros", writes.getMaxValue());
        }
        seconds.add(second);
        if (seconds.size() > KEPT_SECONDS) {
            seconds.remove();
        }
    }

    /** The newest seconds, oldest first, and the latency of the last minute. */
    public ObjectNode describe(int count) {
        ObjectNode reply = Json.object().put("result", Result.OK.name());
        if (lastMinute.getTotalCount() > 0) {
            withPercentiles(reply, lastMinute).put("p999Micros", lastMinute.getValueAtPercentile(99.9));
        }
        seconds.stream().skip(Math.max(seconds.size() - count, 0)).forEach(reply.putArray("seconds")::add);
        return reply;
    }

    private Histogram takeLatencies() {
        Histogram writes = latencies.size() < LATENCY_SECONDS ? Traffic.newHistogram() : latencies.remove();
        lastMinute.subtract(writes);
        writes.reset();
        doors.binary().takeLatencies(writes);
        doors.http().takeLatencies(writes);
        lastMinute.add(writes);
        latencies.add(writes);
        return writes;
    }

    private static ObjectNode withPercentiles(ObjectNode json, Histogram micros) {
        return json.put("p50Micros", micros.getValueAtPercentile(50)).put("p99Micros", micros.getValueAtPercentile(99));
    }
}
