package io.holdfast.engine.ledger.history;

import io.holdfast.engine.ledger.index.IndexBehindException;
import io.holdfast.engine.ledger.index.LedgerIndex;
import io.holdfast.engine.store.StoreDirectory;
import io.holdfast.journal.DirectoryLock;
import io.holdfast.journal.JournalReader;
import io.holdfast.journal.JvmSetup;
import io.holdfast.journal.SnapshotFile;
import io.holdfast.protocol.message.GetHistory;
import io.holdfast.protocol.message.History;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.LongConsumer;

/** The histories in a store that no engine has open. It holds the store's lock until it is closed. */
public final class StoredHistory implements Closeable {
    private static final int SLICE_EVENTS = 1 << 20;

    private final DirectoryLock lock;
    private final LedgerIndex index;
    private final long last;

    public StoredHistory(Path root) throws IOException {
        JvmSetup.prepare();
        StoreDirectory directory = StoreDirectory.existing(root);
        lock = directory.lock();
        try {
            JournalReader reader = new JournalReader(directory.journal());
            index = new LedgerIndex(directory, reader.storeId(), LedgerIndex.RUN_BYTES);
            long synced = SnapshotFile.list(directory.snapshots()).stream()
                    .mapToLong(SnapshotFile::sequence)
                    .max()
                    .orElse(index.base());
            last = reader.readAll(synced, record -> {}).lastSequence();
        } catch (IOException | RuntimeException e) {
            lock.close();
            throw e;
        }
    }

    /** {@code progress} is told how many events are left, while the index catches up. */
    public History read(GetHistory query, LongConsumer progress) throws IOException {
        while (true) {
            try {
                return HistoryReader.read(index, query, last);
            } catch (IndexBehindException e) {
                index.advance(last, SLICE_EVENTS);
                progress.accept(last - index.reached());
            }
        }
    }

    @Override
    public void close() throws IOException {
        try (lock) {
            index.close();
        }
    }
}
