package io.holdfast.engine.ring;

import io.holdfast.engine.store.Store;
import io.holdfast.journal.TimeSlice;
import io.holdfast.protocol.message.Role;
import io.holdfast.protocol.pipeline.Backend;
import io.holdfast.protocol.pipeline.DiskFigures;
import io.holdfast.protocol.pipeline.Exchange;
import io.holdfast.protocol.pipeline.IoLoop;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.invoke.VarHandle;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CompletionStage;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The logic thread: it polls the doors, steps the {@link Sequencer}, and sleeps when there is nothing to do. */
public final class LogicLoop implements Backend {
    private static final Logger LOG = LoggerFactory.getLogger(LogicLoop.class);

    /** Waking takes tens of microseconds, so the thread stays awake this long after its last work. */
    private static final long SPIN_NANOS = 200_000;

    private final Store store;
    private final CommandRing ring = new CommandRing();
    private final Thread thread = new Thread(this::run, "holdfast-logic");
    private final Sequencer sequencer;
    private final CompletableFuture<Void> started = new CompletableFuture<>();
    private final CompletableFuture<Void> stopped = new CompletableFuture<>();
    private volatile IoLoop io = new ParkingLoop(thread);
    private volatile boolean sleeping;
    private volatile boolean stopping;

    // Set once this thread has left the ring for good.
    private volatile @Nullable String refusal;

    private LogicLoop(Store store, LoopSettings settings) {
        this.store = store;
        sequencer = new Sequencer(store, settings, ring, this::wake);
    }

    /** Takes over a store, and returns once it is ready for commands. */
    public static LogicLoop start(Store store, LoopSettings settings) throws IOException {
        LogicLoop loop = new LogicLoop(store, settings);
        loop.thread.setDaemon(true);
        loop.thread.start();
        try {
            loop.started.join();
        } catch (CompletionException e) {
            throw new IOException("the engine could not start: " + e.getCause(), e);
        }
        return loop;
    }

    public CompletionStage<Void> stopped() {
        return stopped.minimalCompletionStage();
    }

    @Override
    public boolean offer(Exchange exchange) {
        boolean accepted = ring.offer(exchange);
        wake();
        // An exchange offered while the thread was leaving would otherwise wait for ever.
        if (refusal != null) {
            rejectUndecided(refusal);
        }
        return accepted;
    }

    @Override
    public Optional<Role> roleOf(String sha256) {
        return sequencer.admittedTokens().roleOf(sha256);
    }

    @Override
    public DiskFigures disk() throws IOException {
        return sequencer.disk();
    }

    @Override
    public boolean isOwnThread() {
        return Thread.currentThread() == thread;
    }

    @Override
    public synchronized void host(IoLoop loop) {
        if (refusal != null) {
            throw new IllegalStateException(refusal);
        }
        IoLoop previous = io;
        io = loop;
        previous.wake();
    }

    @Override
    public void close() {
        stopping = true;
        wake();
        if (!isOwnThread()) {
            ThreadScheduler.join(thread);
        }
    }

    private void wake() {
        // Pairs with the check in sleep(): either that sees the new work, or this sees the sleeper.
        VarHandle.fullFence();
        if (sleeping && !isOwnThread()) {
            io.wake();
        }
    }

    private void run() {
        Throwable fault = null;
        try {
            TimeSlice.SHORT.applyToThisThread();
            sequencer.begin();
            started.complete(null);
            while (!stopping) {
                IoLoop hosted = io;
                hosted.enclose(() -> serve(hosted));
            }
            sequencer.flush();
        } catch (Throwable e) {
            fault = e instanceof UncheckedIOException ? e.getCause() : e;
            LOG.error("The engine has stopped. What it acknowledged is safe; start it again to recover.", fault);
        }
        try (store) {
            shutDown(fault == null ? "the engine is closed" : "the engine has stopped after a fault: " + fault);
        } catch (Throwable e) {
            fault = fault == null ? e : fault;
        }
        if (fault == null) {
            stopped.complete(null);
        } else {
            started.completeExceptionally(fault);
            stopped.completeExceptionally(fault);
        }
    }

    private void serve(IoLoop hosted) {
        long lastWorkNanos = System.nanoTime();
        while (!stopping && hosted.equals(io)) {
            boolean polled = hosted.poll() > 0;
            if (step() || polled) {
                lastWorkNanos = System.nanoTime();
            } else if (sequencer.isWaitingForDisk() || System.nanoTime() - lastWorkNanos > SPIN_NANOS) {
                sleep(hosted);
            } else {
                Thread.onSpinWait();
            }
        }
    }

    private boolean step() {
        try {
            return sequencer.step();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void sleep(IoLoop hosted) {
        sleeping = true;
        long idleNanos = sequencer.idleNanos();
        if (!stopping && !sequencer.hasWork() && idleNanos > 0) {
            hosted.await(idleNanos);
        }
        sleeping = false;
    }

    private void shutDown(String cause) {
        sequencer.close(cause);
        synchronized (this) {
            refusal = cause;
        }
        io.close();
        rejectUndecided(cause);
    }

    private void rejectUndecided(String cause) {
        for (Exchange exchange = takeUndecided(); exchange != null; exchange = takeUndecided()) {
            exchange.reject(cause);
        }
    }

    /** Any thread may call this once the logic thread has left, so it makes them one consumer. */
    private synchronized @Nullable Exchange takeUndecided() {
        Exchange exchange = null;
        while (exchange == null && !ring.isEmpty()) {
            exchange = ring.poll();
        }
        return exchange;
    }
}
