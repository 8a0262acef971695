package io.holdfast.engine;

import io.holdfast.journal.Disk;
import java.lang.management.ManagementFactory;
import java.time.InstantSource;
import java.util.Optional;

/**
 * How to run an engine. Start from {@link #defaults()}.
 *
 * @param durability when a write is acknowledged
 * @param memoryBytes the most memory that state may take, outside the Java heap
 * @param minFreeDiskBytes writes are refused while the disk has less room than this
 * @param clock replaces the real time, for rehearsals and tests
 * @param disk replaces syncing and the measure of free space, for tests
 */
public record EngineOptions(
        Durability durability, long memoryBytes, long minFreeDiskBytes, Optional<InstantSource> clock, Disk disk) {
    /** Synced writes, a third of the machine's or container's memory, and 128 MiB of disk kept free. */
    public static EngineOptions defaults() {
        long memory = ManagementFactory.getPlatformMXBean(com.sun.management.OperatingSystemMXBean.class)
                .getTotalMemorySize();
        return new EngineOptions(Durability.SYNC, memory / 3, 128L << 20, Optional.empty(), Disk.REAL);
    }

    public EngineOptions withDurability(Durability value) {
        return new EngineOptions(value, memoryBytes, minFreeDiskBytes, clock, disk);
    }

    public EngineOptions withMemoryBytes(long value) {
        return new EngineOptions(durability, value, minFreeDiskBytes, clock, disk);
    }

    public EngineOptions withMinFreeDiskBytes(long value) {
        return new EngineOptions(durability, memoryBytes, value, clock, disk);
    }

    public EngineOptions withClock(InstantSource value) {
        return new EngineOptions(durability, memoryBytes, minFreeDiskBytes, Optional.of(value), disk);
    }

    public EngineOptions withDisk(Disk value) {
        return new EngineOptions(durability, memoryBytes, minFreeDiskBytes, clock, value);
    }
}
