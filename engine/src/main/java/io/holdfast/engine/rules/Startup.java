package io.holdfast.engine.rules;

/**
 * What the rules are told of the world when an engine starts.
 *
 * @param seed keys the hashes of a new store
 * @param memoryBytes the most that state may take in this process
 * @param utcOffsetMinutes the time zone of a new store
 */
public record Startup(long seed, long memoryBytes, int utcOffsetMinutes) {}
