package io.holdfast.protocol.pipeline;

import java.time.Instant;

/**
 * What an engine has done with its disk since it started, and what it finds there now.
 *
 * @param journalBytes the bytes of events that it has written
 * @param commits its writes to the journal, each with its sync
 * @param commitNanos the time that those took
 * @param freeBytes the room that is left
 * @param snapshotAt when the newest snapshot was written, or the epoch if there is none
 */
public record DiskFigures(long journalBytes, long commits, long commitNanos, long freeBytes, Instant snapshotAt) {}
