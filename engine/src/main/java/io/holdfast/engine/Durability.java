package io.holdfast.engine;

/** When a write is acknowledged. */
public enum Durability {
    /** Once it is on disk: it survives a power cut. */
    SYNC,
    /** Once it is in the page cache: it survives a crash of the process, but a power cut can lose the last second. */
    OS
}
