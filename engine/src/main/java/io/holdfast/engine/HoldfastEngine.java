package io.holdfast.engine;

import io.holdfast.engine.ledger.desk.Desk;
import io.holdfast.engine.ledger.index.IndexAccess;
import io.holdfast.engine.ledger.index.LedgerIndex;
import io.holdfast.engine.ring.LogicLoop;
import io.holdfast.engine.ring.LoopSettings;
import io.holdfast.engine.ring.SteadyClock;
import io.holdfast.engine.ring.ThreadScheduler;
import io.holdfast.engine.rules.Startup;
import io.holdfast.engine.rules.decision.Inquiry;
import io.holdfast.engine.store.Store;
import io.holdfast.journal.Journal;
import io.holdfast.journal.JvmSetup;
import io.holdfast.protocol.PipelinedHoldfast;
import io.holdfast.protocol.pipeline.Backend;
import io.holdfast.protocol.pipeline.Clerk;
import java.io.IOException;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.concurrent.CompletionStage;
import java.util.function.LongSupplier;

/**
 * Holdfast inside your own process.
 *
 * <pre>{@code
 * try (Holdfast shop = HoldfastEngine.open(Path.of("data"))) {
 *     shop.receive("delivery-1", "mug", 100);
 *     shop.reserve("order-1", OrderLine.of("mug", 2));
 * }
 * }</pre>
 *
 * If the disk or the engine itself fails, it stops and refuses every call; the program around it goes on.
 */
public final class HoldfastEngine extends PipelinedHoldfast {
    private final LogicLoop loop;
    private final Desk desk;

    private HoldfastEngine(LogicLoop loop, Desk desk) {
        super(loop);
        this.loop = loop;
        this.desk = desk;
    }

    /** Opens the store in a directory, or creates one there, and returns once it is recovered. */
    public static HoldfastEngine open(Path directory) throws IOException {
        return open(directory, EngineOptions.defaults());
    }

    public static HoldfastEngine open(Path directory, EngineOptions options) throws IOException {
        return open(directory, options, Inquiry.Reach.OLD_ORDERS_TOO, LedgerIndex.RUN_BYTES);
    }

    /** For tests: with less reach, a forgotten order is unknown; with small runs, a small store has index files. */
    static HoldfastEngine open(Path directory, EngineOptions options, Inquiry.Reach reach, int indexRunBytes)
            throws IOException {
        Store store = Store.open(directory, options.disk(), Journal.SEGMENT_BYTES);
        long lastMs = store.position().timeMs();
        LongSupplier clock = options.clock()
                .<LongSupplier>map(source -> source::millis)
                .orElseGet(() -> new SteadyClock(System.currentTimeMillis(), lastMs, ThreadScheduler.INSTANCE));
        // A rehearsal must come out the same on every machine.
        ZoneId zone = options.clock().isPresent() ? ZoneOffset.UTC : ZoneId.systemDefault();
        LogicLoop loop = LogicLoop.start(
                store,
                new LoopSettings(
                        options.durability() == Durability.SYNC,
                        new Startup(
                                new SecureRandom().nextLong(),
                                options.memoryBytes(),
                                zone.getRules().getOffset(Instant.now()).getTotalSeconds() / 60),
                        options.minFreeDiskBytes(),
                        clock,
                        options.disk(),
                        ThreadScheduler.INSTANCE));
        try {
            Desk desk = new Desk(
                    new LedgerIndex(store.directory(), store.journal().storeId(), indexRunBytes),
                    store.journal()::syncedSequence,
                    loop);
            desk.open(reach);
            return new HoldfastEngine(loop, desk);
        } catch (IOException e) {
            loop.close();
            throw e;
        }
    }

    /** Runs the rules on scratch memory until they are compiled, so that the first real orders are not slow. */
    public static void warmUp() {
        JvmSetup.prepare();
        WarmUp.run();
        // Or the first collections under load would each copy all that starting has left.
        System.gc();
    }

    /** For a server's doors. */
    public Backend backend() {
        return loop;
    }

    /** For a server's statements. */
    public IndexAccess ledger() {
        return desk;
    }

    /** For a server's webhooks. */
    public void employ(Clerk clerk) {
        desk.employ(clerk);
    }

    /** Completes when the engine has stopped: exceptionally if a fault stopped it. */
    public CompletionStage<Void> stopped() {
        return loop.stopped();
    }
}
