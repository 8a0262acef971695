package io.holdfast.gateway.http;

import io.holdfast.gateway.json.Json;
import io.holdfast.gateway.json.JsonCall;
import io.holdfast.gateway.json.JsonCommands;
import io.holdfast.gateway.metrics.Activity;
import io.holdfast.gateway.metrics.Doors;
import io.holdfast.gateway.metrics.Metrics;
import io.holdfast.protocol.RefusedException;
import io.holdfast.protocol.codec.Text;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.pipeline.Backend;
import io.netty.channel.EventLoop;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The paths that tell how the server is doing. */
final class Monitoring implements AutoCloseable {
    static final String METRICS = "/metrics";
    static final String ACTIVITY = "/v1/activity";

    private static final Logger LOG = LoggerFactory.getLogger(Monitoring.class);

    private final ExecutorService scraper =
            Executors.newSingleThreadExecutor(new DefaultThreadFactory("holdfast-metrics", true));
    private final Metrics metrics;
    private final Activity activity;

    /** {@code loop} is the HTTP door's. */
    Monitoring(Doors doors, EventLoop loop) {
        metrics = new Metrics(doors);
        activity = new Activity(doors);
        var unused = loop.scheduleAtFixedRate(() -> activity.endSecond(Instant.now()), 1, 1, TimeUnit.SECONDS);
    }

    static Route readiness(Backend engine) {
        return new Route.Deferred(false, answer -> {
            JsonCall status = new JsonCall(
                    JsonCommands.named("get-status"),
                    Json.object(),
                    Text.ABSENT,
                    call -> answer.accept(() -> Response.readiness(call)));
            if (!engine.offer(status)) {
                status.reject("too many requests are in flight");
            }
        });
    }

    /** Those that need a token, of any role. */
    Map<String, Routes.Report> reports() {
        return Map.of(METRICS, (engine, query) -> metrics(engine), ACTIVITY, (engine, query) -> activity(query));
    }

    @Override
    public void close() {
        scraper.shutdownNow();
        metrics.close();
    }

    private Route metrics(Backend engine) {
        return new Route.Deferred(
                true,
                answer -> scraper.execute(() -> {
                    Response response = scrape(engine);
                    answer.accept(() -> response);
                }));
    }

    private Response scrape(Backend engine) {
        try {
            return Response.of(
                    HttpResponseStatus.OK,
                    Metrics.CONTENT_TYPE,
                    metrics.scrape(engine).getBytes(StandardCharsets.UTF_8));
        } catch (RefusedException e) {
            return Response.refusal(e.result(), e.reason());
        } catch (IOException | RuntimeException | LinkageError e) {
            LOG.error("The metrics could not be read.", e);
            return Response.refusal(Result.UNAVAILABLE, "the metrics could not be read; the server's log says why");
        }
    }

    private Route activity(Map<String, List<String>> query) {
        String seconds =
                String.join(",", query.getOrDefault("seconds", List.of(String.valueOf(Activity.KEPT_SECONDS))));
        int count = seconds.matches("[0-9]{1,3}") ? Integer.parseInt(seconds) : 0;
        if (count < 1 || count > Activity.KEPT_SECONDS || !Set.of("seconds").containsAll(query.keySet())) {
            return new Route.Fixed(Response.refusal(
                    Result.INVALID, "the only parameter is seconds, from 1 to " + Activity.KEPT_SECONDS));
        }
        return new Route.Deferred(
                true, answer -> answer.accept(() -> Response.of(HttpResponseStatus.OK, activity.describe(count))));
    }
}
