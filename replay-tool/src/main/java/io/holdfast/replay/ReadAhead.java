package io.holdfast.replay;

import io.holdfast.journal.JournalEnd;
import io.holdfast.journal.JournalRecord;
import io.holdfast.journal.RecordVisitor;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;

/** Reads and checksums a journal on a second thread, a few megabytes ahead of the caller, who visits the records. */
final class ReadAhead {
    private static final int PARCELS = 4;
    private static final int FULL_BYTES = 512 << 10;

    interface Reading {
        JournalEnd into(RecordVisitor visitor) throws IOException;
    }

    private static final class Parcel {
        final byte[] bytes = new byte[FULL_BYTES + JournalRecord.MAX_PAYLOAD_BYTES + Long.BYTES];
        final List<JournalRecord> records = new ArrayList<>();
        int count;
        int length;
        boolean last;
    }

    private final BlockingQueue<Parcel> empty = new ArrayBlockingQueue<>(PARCELS);
    private final BlockingQueue<Parcel> full = new ArrayBlockingQueue<>(PARCELS);
    private Parcel filling = new Parcel();

    private ReadAhead() {
        Stream.generate(Parcel::new).limit(PARCELS - 1).forEach(empty::add);
    }

    /** A failure to read is thrown only when every record before it has been visited. */
    static JournalEnd run(Reading reading, RecordVisitor visitor) throws IOException {
        ReadAhead ahead = new ReadAhead();
        FutureTask<JournalEnd> task = new FutureTask<>(() -> ahead.fill(reading));
        new Thread(task, "holdfast-read-ahead").start();
        try {
            ahead.drain(visitor);
            return task.get();
        } catch (ExecutionException e) {
            if (e.getCause() instanceof IOException failure) {
                throw failure;
            }
            throw new IllegalStateException(e.getCause());
        } catch (InterruptedException e) {
            throw interrupted();
        } finally {
            task.cancel(true);
        }
    }

    private JournalEnd fill(Reading reading) throws IOException {
        try {
            return reading.into(this::copy);
        } finally {
            filling.last = true;
            full.add(filling);
        }
    }

    private void copy(JournalRecord record) throws IOException {
        Parcel parcel = filling;
        if (parcel.count == parcel.records.size()) {
            parcel.records.add(new JournalRecord());
        }
        System.arraycopy(record.bytes(), record.offset(), parcel.bytes, parcel.length, record.length());
        parcel.records
                .get(parcel.count++)
                .versions(record.schemaId(), record.schemaVersion(), record.rulesVersion())
                .origin(record.epoch(), record.inputPosition(), record.timeMs())
                .entries(record.firstSequence(), record.count(), parcel.bytes, parcel.length, record.length());
        parcel.length += record.length();
        if (parcel.length >= FULL_BYTES) {
            try {
                filling = empty.take();
            } catch (InterruptedException e) {
                throw interrupted();
            }
            full.add(parcel);
        }
    }

    private void drain(RecordVisitor visitor) throws IOException, InterruptedException {
        for (boolean last = false; !last; ) {
            Parcel parcel = full.take();
            for (int i = 0; i < parcel.count; i++) {
                visitor.visit(parcel.records.get(i));
            }
            last = parcel.last;
            parcel.count = 0;
            parcel.length = 0;
            empty.add(parcel);
        }
    }

    private static InterruptedIOException interrupted() {
        Thread.currentThread().interrupt();
        return new InterruptedIOException("reading the journal was interrupted");
    }
}
