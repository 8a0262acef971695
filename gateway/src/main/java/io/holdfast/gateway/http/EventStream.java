package io.holdfast.gateway.http;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.holdfast.gateway.json.JsonCall;
import io.holdfast.gateway.json.JsonCommands;
import io.holdfast.protocol.pipeline.Backend;
import io.holdfast.sbe.InvalidJsonException;
import io.netty.handler.codec.http.DefaultHttpResponse;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaderValues;
import io.netty.handler.codec.http.HttpResponse;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpVersion;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/**
 * The change feed as server-sent events. It reads a page, under its client's token, only once the last has left, so a
 * slow client costs nothing and a revoked token ends the stream. Owned by the event loop.
 */
final class EventStream {
    static final String PATH = "feed";
    static final int MAX_OPEN = 64;
    static final long REST_MS = 50;

    /** Shorter than proxies wait for a sign of life. */
    private static final long QUIET_NANOS = TimeUnit.SECONDS.toNanos(15);

    private final Route.Stream route;
    private final ObjectNode query;
    private boolean begun;
    private long sentAtNanos;

    EventStream(Route.Stream route) {
        this.route = route;
        query = route.fields().deepCopy();
        query.putIfAbsent("limit", query.numberNode(1000));
    }

    static HttpResponse head() {
        HttpResponse head = new DefaultHttpResponse(HttpVersion.HTTP_1_1, HttpResponseStatus.OK);
        head.headers()
                .set(HttpHeaderNames.CONTENT_TYPE, "text/event-stream")
                .set(HttpHeaderNames.CACHE_CONTROL, HttpHeaderValues.NO_STORE)
                .set(HttpHeaderNames.CONNECTION, HttpHeaderValues.CLOSE)
                .set("x-content-type-options", "nosniff")
                // Or nginx would hold events back until it had a buffer full.
                .set("x-accel-buffering", "no");
        return head;
    }

    Backend backend() {
        return route.backend();
    }

    /** Whether the head has been sent, so that a refusal can no longer be a status. */
    boolean hasBegun() {
        return begun;
    }

    JsonCall nextCall(Consumer<JsonCall> whenAnswered) throws InvalidJsonException {
        return new JsonCall(JsonCommands.named("read-feed"), query, route.credential(), whenAnswered);
    }

    /** What to send for a page or a refusal, which may be nothing. An id without data moves only the client's cursor. */
    String text(ObjectNode reply) {
        if (reply.has("message")) {
            return "event: refusal\ndata: " + reply + "\n\n";
        }
        StringBuilder text = new StringBuilder();
        for (JsonNode event : reply.path("events")) {
            text.append("id: ")
                    .append(event.path("sequence"))
                    .append("\ndata: ")
                    .append(event.path("json").asText())
                    .append("\n\n");
        }
        if (text.isEmpty() && (!begun || System.nanoTime() - sentAtNanos > QUIET_NANOS)) {
            text.append("id: ").append(reply.path("cursor")).append("\n\n");
        }
        sentAtNanos = text.isEmpty() ? sentAtNanos : System.nanoTime();
        begun = true;
        query.set("after", reply.path("cursor"));
        return text.toString();
    }
}
