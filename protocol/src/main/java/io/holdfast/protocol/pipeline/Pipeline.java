package io.holdfast.protocol.pipeline;

import java.util.concurrent.locks.LockSupport;

/** Carries exchanges to an engine and back. Thread-safe. */
public interface Pipeline extends AutoCloseable {
    /**
     * Never blocks. An accepted exchange is completed exactly once, with refusals if the pipeline has stopped.
     *
     * @return false if there is no room just now
     */
    boolean offer(Exchange exchange);

    /** Like {@link #offer}, but waits for room. The pipeline's own thread cannot, so there the exchange is refused. */
    default void send(Exchange exchange) {
        while (!offer(exchange)) {
            if (isOwnThread()) {
                exchange.reject("too many requests are in flight");
                return;
            }
            LockSupport.parkNanos(100_000);
        }
    }

    /** Whether this is the thread that completes exchanges, which must never wait for one. */
    boolean isOwnThread();

    @Override
    void close();
}
