package io.holdfast.perf;

import io.holdfast.client.ClientOptions;
import io.holdfast.client.HoldfastClient;
import io.holdfast.journal.TimeSlice;
import io.holdfast.protocol.Batch;
import io.holdfast.protocol.Holdfast;
import io.holdfast.protocol.message.GetStatus;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Drives a server through the public client. Each connection sends a batch, waits for its replies, and sends again. */
public final class LoadGenerator implements AutoCloseable {

    private static final int WARM_UP_BATCHES_PER_FULL_ONE = 16;
    private static final int SMALL_BATCH = 16;

    private final Load load;
    private final Meter meter = new Meter();
    private final List<Lane> lanes = new ArrayList<>();
    private final BlockingQueue<Lane> idle;

    // The current phase. Set before its first send, and then owned by whichever thread sends.
    private final AtomicLong unsent = new AtomicLong();
    private long endNanos;
    private boolean warmingUp = true;
    private volatile boolean outage;

    private LoadGenerator(Load load) {
        this.load = load;
        idle = new ArrayBlockingQueue<>(load.connections());
    }

    public static Measurement run(ClientOptions server, Workload workload, Load load)
            throws IOException, InterruptedException {
        Supplier<Script> scripts;
        try (Holdfast shop = HoldfastClient.connect(server)) {
            scripts = workload.prepare(shop);
        }
        return run(server, scripts, load);
    }

    static Measurement run(ClientOptions server, Supplier<Script> scripts, Load load)
            throws IOException, InterruptedException {
        try (LoadGenerator generator = new LoadGenerator(load)) {
            for (int i = 0; i < load.connections(); i++) {
                generator.lanes.add(generator.new Lane(HoldfastClient.connect(server), scripts.get()));
            }
            generator.phase(load.warmUp().toNanos());
            generator.warmingUp = false;
            generator.meter.restart();
            generator.phase(Long.MAX_VALUE / 2);
            return generator.meter.finish();
        }
    }

    private void phase(long maxNanos) throws IOException, InterruptedException {
        unsent.set(load.requests());
        endNanos = System.nanoTime() + maxNanos;
        if (load.rate() == 0) {
            lanes.forEach(Lane::sendOrRest);
        } else {
            idle.addAll(lanes);
            pace();
        }
        for (int i = 0; i < lanes.size(); i++) {
            idle.take();
        }
        if (outage) {
            throw new IOException("the server stopped answering");
        }
    }

    /** Sends what the schedule says is due. Latency counts from then, so a stall is charged to all it delays. */
    private void pace() throws InterruptedException {
        // The generator's own waits for a core would be charged to the server.
        TimeSlice.SHORTEST.applyToThisThread();
        lanes.get(0).shop.submit(new Batch().add(GetStatus.of()), answered -> TimeSlice.SHORTEST.applyToThisThread());
        long startNanos = System.nanoTime();
        double intervalNanos = 1e9 / load.rate();
        long tickNanos = startNanos;
        long sent = 0;
        while (sent < load.requests() && isRunning()) {
            Lane lane = idle.take();
            long due;
            while ((due = (long) ((tickNanos - startNanos) / intervalNanos) + 1 - sent) <= 0) {
                LockSupport.parkNanos(tickNanos + load.tick().toNanos() - System.nanoTime());
                tickNanos = System.nanoTime();
            }
            int count = (int) Math.min(Math.min(due, load.inFlight()), load.requests() - sent);
            lane.intervalNanos = intervalNanos;
            lane.fill(count);
            lane.send(startNanos + (long) (sent * intervalNanos));
            sent += count;
        }
    }

    private boolean isRunning() {
        return !outage && System.nanoTime() - endNanos < 0;
    }

    @Override
    public void close() {
        lanes.forEach(lane -> lane.shop.close());
    }

    private final class Lane implements Consumer<Batch> {
        private final Holdfast shop;
        private final Script script;
        private final Batch batch = new Batch();
        private final SplittableRandom random = new SplittableRandom();
        private long sentNanos;
        private double intervalNanos;

        Lane(Holdfast shop, Script script) {
            this.shop = shop;
            this.script = script;
        }

        void sendOrRest() {
            // Full batches alone would be too few for the JIT to compile the code that runs once a batch.
            int size = warmingUp && random.nextInt(WARM_UP_BATCHES_PER_FULL_ONE) != 0
                    ? Math.min(load.inFlight(), SMALL_BATCH)
                    : load.inFlight();
            long count = isRunning() ? Math.min(unsent.getAndAdd(-size), size) : 0;
            if (count > 0) {
                fill((int) count);
                send(System.nanoTime());
            } else {
                idle.add(this);
            }
        }

        void fill(int count) {
            batch.clear();
            for (int i = 0; i < count; i++) {
                script.addTo(batch);
            }
        }

        void send(long intendedNanos) {
            sentNanos = intendedNanos;
            shop.submit(batch, this);
        }

        @Override
        public void accept(Batch answered) {
            long tookNanos = System.nanoTime() - sentNanos;
            for (int i = 0; i < batch.size(); i++) {
                meter.count(batch.result(i));
            }
            script.answered(batch);
            if (meter.sawOutage()) {
                outage = true;
            }
            if (load.rate() == 0) {
                meter.time(tookNanos, batch.size());
                sendOrRest();
            } else {
                for (int i = 0; i < batch.size(); i++) {
                    meter.time(tookNanos - (long) (i * intervalNanos), 1);
                }
                idle.add(this);
            }
        }
    }
}
