package io.holdfast.replay.playback;

import io.holdfast.engine.event.ActorChangedView;
import io.holdfast.engine.ledger.LedgerNames;
import io.holdfast.engine.memory.NamedTable;
import io.holdfast.engine.memory.Table;
import io.holdfast.engine.state.State;
import io.holdfast.engine.store.Position;
import io.holdfast.engine.store.Recovery;
import io.holdfast.engine.store.Replayer;
import io.holdfast.engine.store.StateImage;
import io.holdfast.journal.JournalRecord;
import io.holdfast.journal.SnapshotFile;
import io.holdfast.protocol.codec.Text;
import io.holdfast.protocol.codec.View;
import io.holdfast.tables.Words;
import java.io.IOException;
import java.time.Instant;
import java.util.Optional;
import java.util.function.Consumer;

/** A state that moves forward through a store's history, from where its journal begins. */
public final class Playback implements AutoCloseable {
    private final State state = new State();
    private final LedgerNames names = new LedgerNames();
    private final Position start;
    private final Replayer replayer;
    private Source source;
    private Consumer<View> observer = event -> {};
    private String actor = "";

    private static final class Stop extends IOException {
        private static final long serialVersionUID = 1;
    }

    /** Says whether to apply a record. */
    @FunctionalInterface
    public interface Gate {
        boolean admits(JournalRecord record) throws IOException;
    }

    public Playback(Source source) throws IOException {
        this(source, Optional.empty());
    }

    private Playback(Source source, Optional<SnapshotFile> snapshot) throws IOException {
        this.source = source;
        try {
            start = snapshot.isPresent()
                    ? StateImage.load(snapshot.get(), source.storeId(), state)
                    : Recovery.loadBase(source.directory(), source.storeId(), state);
        } catch (IOException | RuntimeException e) {
            state.close();
            throw e;
        }
        names.bringForward(state);
        replayer = new Replayer(source.directory().journal(), state, start, this::observe);
    }

    /** Starts as near to a sequence as the snapshots allow, and not past it. */
    public static Playback before(Source source, long sequence) throws IOException {
        for (SnapshotFile snapshot : SnapshotFile.list(source.directory().snapshots())) {
            try {
                if (snapshot.sequence() <= sequence) {
                    return new Playback(source, Optional.of(snapshot));
                }
            } catch (IOException unused) {
                // It is damaged, or the engine has just replaced it. The journal has all that it had.
            }
        }
        return new Playback(source);
    }

    /** Takes a later look at the same store, and returns false if it is another. */
    public boolean continueIn(Source later) {
        boolean same = later.storeId() == source.storeId();
        source = same ? later : source;
        return same;
    }

    public State state() {
        return state;
    }

    public LedgerNames names() {
        return names;
    }

    /** That of the last whole record. */
    public Position position() {
        return replayer.position();
    }

    /** Who caused the event that is being observed. Empty for the engine itself. */
    public String actor() {
        return actor;
    }

    /** Refuses a moment in the part of the history that was lost. */
    public void checkCovers(Instant moment) throws IOException {
        if (start.sequence() > 0 && moment.toEpochMilli() < start.timeMs()) {
            throw new IOException("this store was recovered from a snapshot, and knows nothing before "
                    + Instant.ofEpochMilli(start.timeMs()));
        }
    }

    /** Applies the events up to and at a time. {@code sink} sees each just after it is applied. */
    public void playTo(long timeMs, Consumer<View> sink) throws IOException {
        playWhile(record -> record.timeMs() <= timeMs, sink);
    }

    /** Applies records until the gate turns one down. A later call goes on with that one. */
    public void playWhile(Gate gate, Consumer<View> sink) throws IOException {
        observer = sink;
        try {
            source.read(position().sequence(), record -> {
                if (!gate.admits(record)) {
                    throw new Stop();
                }
                actor = "";
                replayer.visit(record);
            });
        } catch (Stop unused) {
            // The reader has no other way to end early.
        }
    }

    /** Applies the events up to a moment that a user asked about, or all, and returns the moment reached. */
    public Instant playToMoment(Optional<Instant> moment, Consumer<View> sink) throws IOException {
        if (moment.isPresent()) {
            checkCovers(moment.get());
        }
        playTo(moment.map(Instant::toEpochMilli).orElse(Long.MAX_VALUE), sink);
        if (moment.isPresent() && position().sequence() == 0) {
            throw new IOException("the store did not exist yet at " + moment.get());
        }
        return moment.orElse(Instant.ofEpochMilli(position().timeMs()));
    }

    /** The number of a name that a user gave. */
    public int numberOf(String kind, NamedTable table, String name) throws IOException {
        int number = table.find(Text.of(name));
        if (number == Table.NONE) {
            throw new IOException("the store had no " + kind + " " + Words.quote(name) + " at that time");
        }
        return number;
    }

    @Override
    public void close() {
        state.close();
    }

    private void observe(View event) {
        if (event instanceof ActorChangedView changed) {
            actor = changed.actor().toString();
        }
        names.learn(event);
        observer.accept(event);
    }
}
