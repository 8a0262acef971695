package io.holdfast.replay.playback;

import java.io.IOException;
import java.time.Instant;
import java.util.Optional;

/** From a moment, or the journal's beginning, until just before another, or the journal's end. */
public record Period(Optional<Instant> from, Optional<Instant> to) {
    public Period {
        if (from.isPresent() && to.isPresent() && !from.get().isBefore(to.get())) {
            throw new IllegalArgumentException("--from must be before --to");
        }
    }

    public long lastMs() {
        return to.map(end -> end.toEpochMilli() - 1).orElse(Long.MAX_VALUE);
    }

    /** Applies what came before the period, and in any case the record that made the store. */
    public void playToStart(Playback playback) throws IOException {
        Optional<Instant> earliest = from.or(() -> to);
        if (earliest.isPresent()) {
            playback.checkCovers(earliest.get());
        }
        long firstMs = from.map(Instant::toEpochMilli).orElse(Long.MIN_VALUE);
        playback.playWhile(record -> record.timeMs() < firstMs || record.firstSequence() == 1, event -> {});
    }

    public Listing noteIn(Listing listing) {
        from.ifPresent(start -> listing.note("from", start));
        to.ifPresent(end -> listing.note("to", end));
        return listing;
    }
}
