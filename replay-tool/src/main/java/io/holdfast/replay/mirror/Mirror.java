package io.holdfast.replay.mirror;

import io.holdfast.replay.playback.Source;
import java.io.IOException;
import java.util.Optional;
import java.util.function.Consumer;

/** Copies a store's durable events into SQL tables, each once. It reads the journal's files, so the engine never waits for it. */
public final class Mirror {
    private static final long PAUSE_MS = 500;
    private static final long LONGEST_BACK_OFF_MS = 10_000;

    /** The store as it is at each look. */
    @FunctionalInterface
    public interface Store {
        /** Nothing while its server is starting or stopping. */
        Optional<Source> look() throws IOException;
    }

    private final Database database;
    private final Consumer<String> notes;

    public Mirror(Database database, Consumer<String> notes) {
        this.database = database;
        this.notes = notes;
    }

    /** Returns the last event in the tables. */
    public long catchUp(Source source) throws IOException {
        try (Tables tables = new Tables(database);
                Session session = Session.resume(tables, source)) {
            session.catchUp(source);
            return session.sequence();
        }
    }

    /**
     * Ends only by an interrupt, or a fault that waiting cannot cure. A database that cannot be reached at the start is
     * such a fault, since its address may be wrong.
     */
    public void follow(Store store) throws IOException, InterruptedException {
        boolean everConnected = false;
        for (long backOffMs = PAUSE_MS; ; backOffMs = Math.min(2 * backOffMs, LONGEST_BACK_OFF_MS)) {
            try (Tables tables = new Tables(database)) {
                everConnected = true;
                Source source = await(store);
                try (Session session = Session.resume(tables, source)) {
                    notes.accept("Mirroring after event " + session.sequence() + ".");
                    while (true) {
                        session.catchUp(source);
                        backOffMs = PAUSE_MS;

                        source = awaitNews(store, source);
                    }
                }
            } catch (DatabaseException e) {
                if (!everConnected || !e.isPassing()) {
                    throw e;
                }
                notes.accept("Trying again, because " + e.getMessage());
                Thread.sleep(backOffMs);
            }
        }
    }

    private static Source awaitNews(Store store, Source known) throws IOException, InterruptedException {
        Source source;
        do {
            Thread.sleep(PAUSE_MS);
            source = await(store);
        } while (source.isSameAs(known));
        return source;
    }

    private static Source await(Store store) throws IOException, InterruptedException {
        Optional<Source> source = store.look();
        for (; source.isEmpty(); source = store.look()) {
            Thread.sleep(PAUSE_MS);
        }
        return source.get();
    }
}
