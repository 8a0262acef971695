package io.holdfast.engine.ring;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;

/** Runs the journal's and the snapshots' duties on the caller's thread, when the caller says. Time stands still otherwise. */
final class SimulatedScheduler implements Scheduler {
    private final List<Job> jobs = new ArrayList<>();

    private long nowNanos;

    private final class Job implements Worker {
        final Duty duty;
        long dueNanos;

        Job(Duty duty) {
            this.duty = duty;
        }

        @Override
        public void wake() {
            dueNanos = nowNanos;
        }

        @Override
        public void stop() {
            jobs.remove(this);
        }

        void run() {

            long restNanos = duty.work();
            dueNanos = restNanos == UNTIL_WOKEN ? UNTIL_WOKEN : nowNanos + restNanos;
            if (restNanos == FINISHED) {
                stop();
            }
        }
    }

    @Override
    public long nanoTime() {
        return nowNanos;
    }

    @Override
    public Worker start(String name, Duty duty) {
        jobs.add(new Job(duty));
        return jobs.get(jobs.size() - 1);
    }

    @Override
    public void pause(long nanos) {
        advance(nanos);
        runSome(() -> true);
    }

    void advance(long nanos) {
        nowNanos += nanos;
    }

    /** Gives one piece of work to each duty that is due and chosen. */
    void runSome(BooleanSupplier chosen) {
        for (Job job : List.copyOf(jobs)) {
            if (job.dueNanos <= nowNanos && chosen.getAsBoolean()) {
                job.run();
            }
        }
    }
}
