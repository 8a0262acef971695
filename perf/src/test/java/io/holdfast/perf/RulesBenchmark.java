package io.holdfast.perf;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/**
 * The rules alone, with a million live orders: each command is checked, decided, written as an event, applied and
 * answered. There is no ring, journal or socket. Making the commands and clearing up after them is not timed.
 */
@org.openjdk.jmh.annotations.State(Scope.Thread)
@Fork(3)
@Warmup(iterations = 5, time = 2)
@Measurement(iterations = 5, time = 2)
public class RulesBenchmark {
    private static final int LIVE_ORDERS = 1_000_000;
    private static final int BATCH = 1000;

    /** The command that is timed. A confirm or cancel is for the oldest live order, whose rows are out of the cache. */
    @Param({"reserve", "confirm", "cancel"})
    public String command;

    private final RulesRig rig = new RulesRig();
    private long oldest;

    @Setup(Level.Trial)
    public void fill() {
        for (int first = 0; first < LIVE_ORDERS; first += BATCH) {
            rig.run("reserve", first, BATCH);
        }
    }

    /** Takes the oldest orders out and puts as many in, leaving the timed command of that cycle prepared. */
    @Setup(Level.Invocation)
    public void prepare() {
        rig.checkAllOk();
        if (!command.equals("reserve")) {
            if (command.equals("confirm") && oldest > 0) {
                run("cancel", oldest - BATCH);
            }
            run("reserve", oldest + LIVE_ORDERS);
            rig.prepare(command, oldest, BATCH);
        } else {
            run("cancel", oldest);
            rig.prepare(command, oldest + LIVE_ORDERS, BATCH);
        }
        oldest += BATCH;
    }

    @Benchmark
    @OperationsPerInvocation(BATCH)
    public int decideAndApply() {
        return rig.decide();
    }

    @TearDown(Level.Trial)
    public void close() {
        rig.close();
    }

    private void run(String op, long first) {
        rig.run(op, first, BATCH);
        rig.passTime();
    }
}
