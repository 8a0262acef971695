package io.holdfast.engine.ring;

import io.holdfast.engine.event.EventLog;
import io.holdfast.engine.event.EventViews;
import io.holdfast.engine.rules.Inventory;
import io.holdfast.journal.Journal;
import io.holdfast.journal.JournalRecord;
import io.holdfast.protocol.codec.Output;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.pipeline.Exchange;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** The records that share one sync, and the exchanges that wait for it. Reusable; one thread has it at a time. */
final class Commit {

    /** A single node has one epoch. */
    private static final int EPOCH = 0;

    private static final int KEPT_BYTES = 16 << 20;

    private final Output payloads = new Output();
    private final List<JournalRecord> records = new ArrayList<>();
    private final ArrayDeque<Exchange> waiting = new ArrayDeque<>();
    private int recordCount;
    private long replyBytes;
    private boolean seals;

    void addRecord(EventLog events, long timeMs, long inputPosition) {
        int offset = payloads.length();
        payloads.put(events.output().bytes(), 0, events.output().length());
        if (recordCount == records.size()) {
            records.add(
                    new JournalRecord().versions(EventViews.SCHEMA_ID, EventViews.VERSION, Inventory.RULES_VERSION));
        }
        records.get(recordCount++)
                .origin(EPOCH, inputPosition, timeMs)
                .entries(
                        events.sequence() - events.count() + 1,
                        events.count(),
                        payloads.bytes(),
                        offset,
                        events.output().length());
    }

    void addWaiting(Exchange exchange) {
        waiting.add(exchange);
        replyBytes += exchange.replies().length();
    }

    void seal() {
        seals = true;
    }

    boolean isEmpty() {
        return !needsJournal() && waiting.isEmpty();
    }

    boolean needsJournal() {
        return recordCount > 0 || seals;
    }

    boolean seals() {
        return seals;
    }

    int payloadBytes() {
        return payloads.length();
    }

    long bytes() {
        return payloads.length() + replyBytes;
    }

    void writeTo(Journal journal, boolean sync) throws IOException {
        for (int i = 0; i < recordCount; i++) {
            journal.append(records.get(i));
        }
        if (seals) {
            journal.seal();
        } else if (sync) {
            journal.sync();
        }
    }

    /** Releases the replies, and makes this commit empty. */
    void complete() {
        finish(Exchange::complete);
    }

    /** Takes back the replies, which rest on events that may not be on disk. */
    void fail(String cause) {
        finish(exchange -> {
            exchange.replies().clear();
            exchange.fail(0, true, Result.UNAVAILABLE, cause);
        });
    }

    private void finish(Consumer<Exchange> ending) {
        for (Exchange exchange = waiting.poll(); exchange != null; exchange = waiting.poll()) {
            ending.accept(exchange);
        }
        // A caller's callback may have interrupted this thread, which would close the journal's file at its next write.
        Thread.interrupted();
        payloads.clearAndShrinkAbove(KEPT_BYTES);
        recordCount = 0;
        replyBytes = 0;
        seals = false;
    }
}
