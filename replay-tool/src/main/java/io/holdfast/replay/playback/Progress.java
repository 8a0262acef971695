package io.holdfast.replay.playback;

/** Hears of each journal record that long work has passed, so it must be quick. */
@FunctionalInterface
public interface Progress {
    Progress UNWATCHED = (sequence, timeMs) -> {};

    void reached(long sequence, long timeMs);
}
