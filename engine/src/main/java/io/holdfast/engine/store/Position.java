package io.holdfast.engine.store;

/**
 * How far a state has come.
 *
 * @param sequence its last event
 * @param inputPosition the commands decided up to that event
 * @param timeMs the time of that event
 */
public record Position(long sequence, long inputPosition, long timeMs) {
    public static final Position START = new Position(0, 0, 0);
}
