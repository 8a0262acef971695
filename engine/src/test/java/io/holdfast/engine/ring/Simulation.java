package io.holdfast.engine.ring;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import io.holdfast.engine.TestShop;
import io.holdfast.engine.model.CommandStream;
import io.holdfast.engine.rules.Startup;
import io.holdfast.engine.state.State;
import io.holdfast.engine.store.Store;
import io.holdfast.journal.DurableFiles;
import io.holdfast.journal.SnapshotFile;
import io.holdfast.protocol.Reply;
import io.holdfast.protocol.message.Command;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.message.Snapshot;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * One seed's life of a store: the production sequencer, rules, journal, snapshots and recovery, on one thread, over a
 * {@link SimulatedDisk}. Requests arrive late, twice and out of order, and clients resend what was not answered.
 */
public final class Simulation {
    private static final int STARTS = 8;
    private static final int MAX_TURNS = 60;

    private final Random random;
    private final CommandStream commands;
    private final Map<String, Long> counts;
    private final SimulatedScheduler scheduler = new SimulatedScheduler();
    private final History history = new History();
    private final List<List<Command<?>>> network = new ArrayList<>();
    private final Set<SimulatedRequest> unanswered = new LinkedHashSet<>();
    private final List<SimulatedRequest> justDecided = new ArrayList<>();
    private final long segmentBytes;
    private final double workerShare;
    private SimulatedDisk disk;
    private long wallOffsetMs = TestShop.START.toEpochMilli();

    // The process that is running.
    private Sequencer sequencer;
    private State state;
    private CommandRing ring;
    private long engineMs;
    private boolean failing;

    private Simulation(long seed, FileSystem files, Map<String, Long> counts) throws IOException {
        random = new Random(new SplittableRandom(seed).nextLong());
        commands = new CommandStream(random);
        this.counts = counts;
        segmentBytes = 1L << random.nextInt(11, 18);
        workerShare = 0.1 + random.nextDouble();
        disk = new SimulatedDisk(Files.createDirectory(files.getPath("/disk")), random, 1 << random.nextInt(6, 13));
    }

    /** Adds what happened to {@code counts}, and returns a hash of the replies. Throws if a promise was broken. */
    public static int run(long seed, Map<String, Long> counts) throws IOException {
        try (FileSystem files = Jimfs.newFileSystem(
                Configuration.unix().toBuilder().setAttributeViews("posix").build())) {
            return new Simulation(seed, files, counts).run();
        } catch (AssertionError | IOException | RuntimeException e) {
            throw new AssertionError("seed " + seed + ": " + e.getMessage(), e);
        }
    }

    private int run() throws IOException {
        for (int start = 0; start < STARTS; start++) {
            // Opening a store takes some twenty operations, so many of the faults strike during recovery.
            disk.arm(SimulatedDisk.Fault.values()[random.nextInt(3)], random.nextInt(random.nextBoolean() ? 25 : 100));
            live(false);
            disk.struck().ifPresent(fault -> count(fault.name(), 1));
            SimulatedDisk dead = disk;
            disk = disk.crash(random.nextBoolean());
            DurableFiles.deleteTree(dead.root());
            unanswered.forEach(request -> network.add(request.commands));
            unanswered.clear();
            wallOffsetMs += random.nextInt(3) == 0 ? random.nextInt(-100_000, 100_000) : random.nextInt(2000);
        }
        live(true);
        return history.checkWithoutRestarts();
    }

    /** One process, from its start to its end. Only a fault that was injected may stop it. */
    private void live(boolean last) throws IOException {
        sequencer = null;
        failing = false;
        try (Store store = Store.open(disk.root().resolve("data"), disk, segmentBytes)) {
            count(
                    "steps lost unacknowledged",
                    history.recoverTo(store.position().sequence()));
            assertThat(DurableFiles.list(store.directory().snapshots()))
                    .noneMatch(file -> file.toString().endsWith(".damaged"));
            count("starts from a snapshot", Long.signum(store.snapshotSequence()));
            try {
                serve(store, last);
            } finally {
                failing = true;
                sequencer.close("stopped");
            }
        } catch (IOException e) {
            if (disk.struck().isEmpty() && !disk.hasCrashed()) {
                throw e;
            }
            disk.struck()
                    .ifPresent(
                            fault -> count(sequencer == null ? "faults during recovery" : "faults while serving", 1));
        }
    }

    private void serve(Store store, boolean last) throws IOException {
        SteadyClock clock = new SteadyClock(
                wallOffsetMs + scheduler.nanoTime() / 1_000_000,
                store.position().timeMs(),
                scheduler);
        state = store.state();
        ring = new CommandRing();
        sequencer = new Sequencer(
                store,
                new LoopSettings(
                        true,
                        new Startup(1, Long.MAX_VALUE, 0),
                        0,
                        () -> engineMs = clock.getAsLong(),
                        disk,
                        scheduler),
                ring,
                () -> {});
        try {
            sequencer.begin();
        } finally {
            record();
        }
        deliver(List.of(CommandStream.opening()));
        deliver(CommandStream.audit());
        for (int turns = random.nextInt(MAX_TURNS); turns > 0 && !disk.hasCrashed(); turns--) {
            turn();
        }
        if (last) {
            finish(store);
        } else if (random.nextInt(4) == 0 && !disk.hasCrashed()) {
            sequencer.flush();
            count("clean stops", 1);
        } else {
            disk.crash(random.nextBoolean());
        }
    }

    private void turn() throws IOException {
        int roll = random.nextInt(100);
        if (roll < 60) {
            // A large batch is written by the journal's worker, while the sequencer goes on deciding.
            int size = roll < 2 ? 250 : 1 + random.nextInt(4);
            network.add(Stream.<Command<?>>generate(() -> commands.next(Instant.ofEpochMilli(engineMs)))
                    .limit(size)
                    .toList());
        } else if (roll < 66) {
            ring.offer(new SimulatedRequest(List.of(Snapshot.of()), request -> {}, request -> {}));
        }
        while (!network.isEmpty() && random.nextBoolean()) {
            int index = random.nextInt(network.size());
            boolean duplicated = random.nextInt(10) == 0;
            count("requests duplicated", duplicated ? 1 : 0);
            deliver(duplicated ? network.get(index) : network.remove(index));
        }
        scheduler.advance(TimeUnit.MICROSECONDS.toNanos(random.nextInt(roll % 10 == 0 ? 8_000_000 : 1500)));
        step();
        for (int i = random.nextInt(6); i > 0; i--) {
            scheduler.runSome(() -> random.nextDouble() < workerShare);
        }
    }

    /** Delivers all that is left, and checks the live state against the whole journal. */
    private void finish(Store store) throws IOException {
        network.forEach(this::deliver);
        deliver(CommandStream.audit());
        ring.offer(new SimulatedRequest(List.of(Snapshot.of()), request -> {}, request -> {}));
        for (int steps = 0; !unanswered.isEmpty() || newestSnapshot(store) < sequencer.sequence(); steps++) {
            assertThat(steps)
                    .as("steps to answer everything and take a snapshot")
                    .isLessThan(1000);
            step();
            scheduler.pause(0);
            if (steps % 50 == 49) {
                ring.offer(new SimulatedRequest(List.of(Snapshot.of()), request -> {}, request -> {}));
                scheduler.advance(200_000);
            }
        }
        assertThat(TestShop.differenceFromJournal(store.directory(), newestSnapshot(store)))
                .isEmpty();
    }

    private static long newestSnapshot(Store store) throws IOException {
        return SnapshotFile.list(store.directory().snapshots()).stream()
                .mapToLong(SnapshotFile::sequence)
                .findFirst()
                .orElse(0);
    }

    private void deliver(List<Command<?>> batch) {
        SimulatedRequest request = new SimulatedRequest(batch, justDecided::add, this::answered);
        unanswered.add(request);
        ring.offer(request);
    }

    private void step() throws IOException {
        try {
            sequencer.step();
        } finally {
            record();
        }
        history.checkBalances(state);
    }

    private void record() {
        history.add(engineMs, sequencer.sequence(), justDecided);
        justDecided.clear();
    }

    private void answered(SimulatedRequest request) {
        if (failing) {
            assertThat(request.decoded())
                    .extracting(Reply::result)
                    .isSubsetOf(Result.OUTCOME_UNKNOWN, Result.UNAVAILABLE);
        } else if (!disk.hasCrashed()) {
            request.acknowledged = true;
            unanswered.remove(request);
            count("commands acknowledged", request.commands.size());
        }
    }

    private void count(String what, long amount) {
        counts.merge(what, amount, Long::sum);
    }
}
