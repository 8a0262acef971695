package io.holdfast.engine.ring;

/** The time and the threads beside the logic thread. The simulator runs them all on one, in an order of its choosing. */
public interface Scheduler {

    long UNTIL_WOKEN = Long.MAX_VALUE;
    long FINISHED = -1;

    /** Work that is done a piece at a time. */
    @FunctionalInterface
    interface Duty {
        /** Does one piece, and returns how many nanoseconds to rest, {@link #UNTIL_WOKEN} or {@link #FINISHED}. */
        long work();
    }

    /** A duty that has been started. */
    interface Worker {
        /** Ends the current or the next rest. */
        void wake();

        /** Returns once the piece in hand is done and no other will start. */
        void stop();
    }

    long nanoTime();

    Worker start(String name, Duty duty);

    /** For a duty that commands wait for. */
    default Worker startUrgent(String name, Duty duty) {
        return start(name, duty);
    }

    /** Lets the workers get on. */
    void pause(long nanos);
}
