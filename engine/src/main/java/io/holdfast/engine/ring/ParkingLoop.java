package io.holdfast.engine.ring;

import io.holdfast.protocol.pipeline.IoLoop;
import java.util.concurrent.locks.LockSupport;

/** The I/O loop of an engine that has no doors: it only sleeps. */
final class ParkingLoop implements IoLoop {
    private final Thread owner;

    ParkingLoop(Thread owner) {
        this.owner = owner;
    }

    @Override
    public int poll() {
        return 0;
    }

    @Override
    public int await(long timeoutNanos) {
        LockSupport.parkNanos(timeoutNanos);
        return 0;
    }

    @Override
    public void wake() {
        LockSupport.unpark(owner);
    }

    @Override
    public void close() {
        // Nothing is open.
    }
}
