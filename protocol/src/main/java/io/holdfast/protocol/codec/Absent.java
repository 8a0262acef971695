package io.holdfast.protocol.codec;

/** SBE's null values: what an optional field holds when it is left out. */
public final class Absent {
    /** For a flag or an enum. */
    public static final int CODE = 255;

    public static final int INT = Integer.MIN_VALUE;
    public static final long LONG = Long.MIN_VALUE;

    private Absent() {}
}
