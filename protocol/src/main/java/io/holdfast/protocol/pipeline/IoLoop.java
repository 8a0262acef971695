package io.holdfast.protocol.pipeline;

/**
 * Input and output that runs between batches on the logic thread. Waking another thread costs more than deciding a
 * batch, so a command is read, decided and answered on one.
 */
public interface IoLoop {
    /** Runs the logic thread's whole cycle of polls and waits, inside whatever that thread needs for them. */
    default void enclose(Runnable cycle) {
        cycle.run();
    }

    /** Does what is ready without blocking, and returns how much that was. */
    int poll();

    /** Like {@link #poll()}, but waits up to a positive time for something to do, or for {@link #wake()}. */
    int await(long timeoutNanos);

    /** Ends the current or the next {@link #await}. The only method that other threads may call. */
    void wake();

    void close();
}
