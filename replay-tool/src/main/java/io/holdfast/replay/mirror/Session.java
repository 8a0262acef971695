package io.holdfast.replay.mirror;

import io.holdfast.engine.store.Position;
import io.holdfast.replay.playback.Playback;
import io.holdfast.replay.playback.Source;
import java.io.IOException;

/** The mirror's work over one connection. It trusts nothing from before: it starts wherever the tables' cursor is. */
final class Session implements AutoCloseable {
    private static final int ROWS_A_TRANSACTION = 10_000;

    private final Tables tables;
    private final Playback playback;
    private final Changes changes;
    private long written;

    private Session(Tables tables, Playback playback, long written) {
        this.tables = tables;
        this.playback = playback;
        this.written = written;
        changes = new Changes(playback, written > 0);
    }

    static Session resume(Tables tables, Source source) throws IOException {
        Tables.Cursor cursor = tables.open(source.storeId());
        if (cursor.storeId() != source.storeId()) {
            throw foreign("is of another store, as a restored or recovered one is");
        }
        Playback playback = Playback.before(source, cursor.sequence());
        try {
            playback.playWhile(record -> record.lastSequence() <= cursor.sequence(), event -> {});
            Position reached = playback.position();
            if (cursor.sequence() > 0
                    && (reached.sequence() != cursor.sequence() || reached.timeMs() != cursor.timeMs())) {
                throw foreign("has an event " + cursor.sequence()
                        + " that this journal has not, so this is an older or another copy of the store");
            }
            return new Session(tables, playback, cursor.sequence());
        } catch (IOException | RuntimeException e) {
            playback.close();
            throw e;
        }
    }

    long sequence() {
        return written;
    }

    void catchUp(Source source) throws IOException {
        if (!playback.continueIn(source)) {
            throw foreign("is of the store that was in this directory before");
        }
        source.makeDurable();
        playback.playWhile(
                record -> {
                    if (changes.size() >= ROWS_A_TRANSACTION) {
                        write();
                    }
                    return true;
                },
                changes::observe);
        write();
    }

    @Override
    public void close() {
        playback.close();
    }

    private void write() throws DatabaseException {
        if (playback.position().sequence() > written) {
            tables.write(changes, written, playback.position());
            written = playback.position().sequence();
            changes.clear();
        }
    }

    private static IOException foreign(String predicate) {
        return new IOException(
                "the mirror in that database " + predicate + ". Name another database, or drop its holdfast_ tables.");
    }
}
