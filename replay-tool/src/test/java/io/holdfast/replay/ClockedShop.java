package io.holdfast.replay;

import static java.util.stream.Collectors.joining;

import io.holdfast.engine.Durability;
import io.holdfast.engine.EngineOptions;
import io.holdfast.engine.HoldfastEngine;
import io.holdfast.protocol.Operations;
import io.holdfast.protocol.Reply;
import io.holdfast.protocol.message.Command;
import io.holdfast.replay.playback.Listing;
import io.holdfast.replay.playback.Progress;
import io.holdfast.replay.playback.Source;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** A real engine on a real directory, with a clock that the test moves. */
final class ClockedShop implements Operations, AutoCloseable {
    static final Instant START = Instant.parse("2030-01-01T00:00:00Z");

    private final Path root;
    private final HoldfastEngine engine;
    private volatile Instant now = START;

    ClockedShop(Path root) throws IOException {
        this.root = root;
        engine = HoldfastEngine.open(
                root, EngineOptions.defaults().withDurability(Durability.OS).withClock(() -> now));
    }

    static Optional<Instant> minute(long minutes) {
        return Optional.of(START.plus(Duration.ofMinutes(minutes)));
    }

    /** Each row as its values with spaces between them. */
    static List<String> lines(Listing listing) {
        return listing.rows().stream()
                .map(row -> row.stream().map(Object::toString).collect(joining(" ")))
                .toList();
    }

    @Override
    public <R> Reply<R> call(Command<R> command) {
        return engine.call(command);
    }

    HoldfastEngine engine() {
        return engine;
    }

    Instant now() {
        return now;
    }

    Source source() throws IOException {
        return Source.beside(root, engine, Progress.UNWATCHED);
    }

    /** Moves the clock, and waits until all that fell due is done. */
    void pass(Duration time) {
        now = now.plus(time);
        Instant due;
        do {
            due = getStatus().value().nextDueAt();
        } while (due != null && !due.isAfter(now));
    }

    void passMinutes(long minutes) {
        pass(Duration.ofMinutes(minutes));
    }

    @Override
    public void close() {
        engine.close();
    }
}
