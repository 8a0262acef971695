package io.holdfast.cli;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.holdfast.engine.EngineOptions;
import io.holdfast.engine.HoldfastEngine;
import io.holdfast.gateway.json.Json;
import io.holdfast.gateway.json.JsonCommands;
import io.holdfast.protocol.message.Result;
import io.holdfast.sbe.InvalidJsonException;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Comparator;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BinaryOperator;
import org.jspecify.annotations.Nullable;

/** A real engine and journal in a temporary directory, on a clock that moves only when a line says so. */
final class Rehearsal implements Closeable {
    private static final Instant START = Instant.parse("2030-01-01T00:00:00Z");
    private static final long MAX_WAIT_SECONDS = 1_000_000_000;

    private final Path data = Files.createTempDirectory("holdfast-rehearsal");
    private final AtomicReference<Instant> now = new AtomicReference<>(START);
    private final EngineOptions options = EngineOptions.defaults().withClock(now::get);
    private HoldfastEngine engine = HoldfastEngine.open(data, options);

    private final ScratchDirectory scratch = new ScratchDirectory(data, () -> engine.close());

    Rehearsal() throws IOException {}

    /** The reply to one line. */
    ObjectNode play(String line) throws IOException {
        JsonNode parsed;
        try {
            parsed = Json.parse("the line", line);
        } catch (InvalidJsonException e) {
            return JsonCommands.invalid(e);
        }
        if (!(parsed instanceof ObjectNode fields) || !fields.path("op").isTextual()) {
            return Json.refusal(Result.INVALID, "a line must be a JSON object with its command's name in \"op\"");
        }
        String op = fields.remove("op").textValue();
        ObjectNode reply =
                switch (op) {
                    case "wait" -> pass(fields);
                    case "restart" -> restart(fields);
                    default -> JsonCommands.call(engine.pipeline(), op, fields);
                };
        if (reply.path("snapshotRunning").asBoolean()) {
            engine.snapshotAndWait();
            return JsonCommands.call(engine.pipeline(), "get-status", fields);
        }
        return RunningChecks.awaitResult(engine.pipeline(), op, reply);
    }

    /** Stops at each moment when work falls due, so that it is done at its own time. */
    private ObjectNode pass(ObjectNode fields) {
        JsonNode seconds = fields.path("seconds");
        if (fields.size() != 1
                || !seconds.isNumber()
                || seconds.doubleValue() < 0
                || seconds.doubleValue() > MAX_WAIT_SECONDS) {
            return Json.refusal(Result.INVALID, "wait takes only seconds, from 0 to " + MAX_WAIT_SECONDS);
        }
        return passUntil(requireNonNull(now.get()).plusMillis(Math.round(seconds.doubleValue() * 1000)));
    }

    private ObjectNode passUntil(Instant until) {
        for (Instant due = nextDue(); due != null && !due.isAfter(until); due = nextDue()) {
            now.accumulateAndGet(due, BinaryOperator.maxBy(Comparator.naturalOrder()));
        }
        now.set(until);
        return done();
    }

    private @Nullable Instant nextDue() {
        return engine.getStatus().value().nextDueAt();
    }

    private ObjectNode restart(ObjectNode fields) throws IOException {
        if (!fields.isEmpty()) {
            return Json.refusal(Result.INVALID, "restart takes no fields");
        }
        engine.close();
        engine = HoldfastEngine.open(data, options);
        // A start may bring checks with it, and the next line must not race them.
        return passUntil(requireNonNull(now.get()));
    }

    private ObjectNode done() {
        return Json.object().put("result", Result.OK.name()).put("time", String.valueOf(now.get()));
    }

    @Override
    public void close() {
        scratch.close();
    }
}
