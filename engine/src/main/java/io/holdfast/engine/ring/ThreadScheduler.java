package io.holdfast.engine.ring;

import io.holdfast.journal.TimeSlice;
import java.util.concurrent.locks.LockSupport;

/** A daemon thread for each duty. */
public final class ThreadScheduler implements Scheduler {
    public static final Scheduler INSTANCE = new ThreadScheduler();

    private ThreadScheduler() {}

    @Override
    public long nanoTime() {
        return System.nanoTime();
    }

    @Override
    public Worker start(String name, Duty duty) {
        return start(new WorkerThread(name, () -> {}, duty));
    }

    @Override
    public Worker startUrgent(String name, Duty duty) {
        return start(new WorkerThread(name, TimeSlice.SHORTEST::applyToThisThread, duty));
    }

    private static Worker start(WorkerThread worker) {
        worker.thread.setDaemon(true);
        worker.thread.start();
        return worker;
    }

    @Override
    public void pause(long nanos) {
        LockSupport.parkNanos(nanos);
    }

    /** An interrupt cannot cut this short, because what follows frees memory that the other thread uses. */
    static void join(Thread thread) {
        boolean interrupted = false;
        while (thread.isAlive()) {
            try {
                thread.join();
            } catch (InterruptedException e) {
                interrupted = true;
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private static final class WorkerThread implements Worker {
        private final Thread thread;
        private volatile boolean stopped;

        // A duty that parks for a lock of its own would swallow the thread's permit.
        private volatile boolean woken;

        WorkerThread(String name, Runnable first, Duty duty) {
            thread = new Thread(() -> run(first, duty), name);
        }

        @Override
        public void wake() {
            woken = true;
            LockSupport.unpark(thread);
        }

        @Override
        public void stop() {
            stopped = true;
            wake();
            join(thread);
        }

        private void run(Runnable first, Duty duty) {
            first.run();
            for (long restNanos = 0; restNanos != FINISHED && !stopped; ) {
                woken = false;
                restNanos = duty.work();
                if (!woken && !stopped) {
                    LockSupport.parkNanos(restNanos);
                }
            }
        }
    }
}
