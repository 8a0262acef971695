package io.holdfast.journal;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import jnr.ffi.Platform;

/**
 * Asks Linux for short turns on a core. A thread with short turns that wakes takes the core at once from one with long
 * turns, such as the JIT compiler. It gets no larger share, so no privilege is needed. Kernels before 6.12 ignore it.
 */
public enum TimeSlice {
    /** For a thread that works long at a time, and would lose its core too often with less. */
    SHORT(500_000),
    /** For a thread that does little each time it wakes. */
    SHORTEST(100_000);

    // struct sched_attr
    private static final int LENGTH = 48;
    private static final int POLICY = 4;
    private static final int FLAGS = 8;
    private static final int RUNTIME = 24;

    private static final int ORDINARY_POLICY = 0;
    private static final long NOT_INHERITED = 1;
    private static final int THIS_THREAD = 0;

    private final long nanos;

    TimeSlice(long nanos) {
        this.nanos = nanos;
    }

    public void applyToThisThread() {
        // glibc has named these calls only since 2.41.
        switch (Platform.getNativePlatform().getCPU()) {
            case X86_64 -> Linux.hint(libc -> shorten(libc, 315, 314));
            case AARCH64 -> Linux.hint(libc -> shorten(libc, 275, 274));
            default -> {}
        }
    }

    /** Keeps the niceness, and leaves alone any other policy that an operator chose. */
    private void shorten(Linux.Libc libc, int schedGetAttr, int schedSetAttr) {
        ByteBuffer attributes = ByteBuffer.allocate(LENGTH).order(ByteOrder.nativeOrder());
        if (libc.syscall(schedGetAttr, THIS_THREAD, attributes.array(), LENGTH, 0) == 0
                && attributes.getInt(POLICY) == ORDINARY_POLICY) {
            attributes.putLong(FLAGS, NOT_INHERITED).putLong(RUNTIME, nanos);
            libc.syscall(schedSetAttr, THIS_THREAD, attributes.array(), 0, 0);
        }
    }
}
