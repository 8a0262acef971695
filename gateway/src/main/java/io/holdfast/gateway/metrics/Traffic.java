package io.holdfast.gateway.metrics;

import io.holdfast.protocol.codec.Bytes;
import io.holdfast.protocol.codec.Frames;
import io.holdfast.protocol.pipeline.Exchange;
import io.holdfast.protocol.wire.CommandViews;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.stream.IntStream;
import org.HdrHistogram.Histogram;
import org.HdrHistogram.SingleWriterRecorder;

/** What has gone through one door. Only that door's thread records, without a lock or garbage, and any may read. */
public final class Traffic {
    /** Above every command's template, and every result's code. */
    private static final int CODES = 256;

    private static final long LONGEST_MICROS = TimeUnit.MINUTES.toMicros(1);
    private static final int DIGITS = 2;

    /** Where a reply is counted if it repeats an earlier one, whatever its result. */
    static final int DUPLICATE = CODES - 1;

    // A row for each template, and in it a cell for each result.
    private final AtomicLongArray replies = new AtomicLongArray(CODES * CODES);
    private final AtomicLong commands = new AtomicLong();
    private final AtomicLong writeMicros = new AtomicLong();
    private final SingleWriterRecorder recorder = new SingleWriterRecorder(1, LONGEST_MICROS, DIGITS);
    private final Histogram drained = newHistogram();
    private final Histogram sinceStart = newHistogram();
    private final Histogram sinceTaken = newHistogram();
    private volatile int connections;

    static Histogram newHistogram() {
        return new Histogram(1, LONGEST_MICROS, DIGITS);
    }

    /** Counts an exchange's replies. Each of its writes took as long as the whole. */
    public void answered(Exchange exchange, long nanos) {
        byte[] asked = exchange.requests().bytes();
        byte[] told = exchange.replies().bytes();
        int count = 0;
        int writes = 0;
        // A batch is mostly runs of one command with one result, and each run is counted once.
        int runCell = 0;
        int runStart = 0;
        for (int request = 0, reply = 0, end = exchange.replies().length(); reply < end; count++) {
            int template = Frames.template(asked, request);
            int result = Frames.isDuplicate(told, reply)
                    ? DUPLICATE
                    : Bytes.getUnsignedByte(told, reply + Frames.HEADER_LENGTH);
            int cell = (template < CODES ? template : 0) * CODES + result;
            if (cell != runCell) {
                writes += countRun(runCell, count - runStart);
                runCell = cell;
                runStart = count;
            }
            request = Frames.end(asked, request);
            reply = Frames.end(told, reply);
        }
        writes += countRun(runCell, count - runStart);
        commands.lazySet(commands.getPlain() + count);
        if (writes > 0) {
            recorder.recordValueWithCount(Math.min(TimeUnit.NANOSECONDS.toMicros(nanos), LONGEST_MICROS), writes);
            writeMicros.lazySet(writeMicros.getPlain() + TimeUnit.NANOSECONDS.toMicros(nanos) * writes);
        }
    }

    public void connections(int open) {
        connections = open;
    }

    int connections() {
        return connections;
    }

    long commands() {
        return commands.get();
    }

    long replies(int template, int result) {
        return replies.get(template * CODES + result);
    }

    long ofCommand(int template) {
        return IntStream.range(0, CODES)
                .mapToLong(result -> replies(template, result))
                .sum();
    }

    long ofResult(int result) {
        return IntStream.range(0, CODES)
                .mapToLong(template -> replies(template, result))
                .sum();
    }

    /** The sum of the writes' latencies. */
    long writeMicros() {
        return writeMicros.get();
    }

    /** The latencies of all writes, in microseconds. */
    synchronized Histogram latencies() {
        drain();
        return sinceStart.copy();
    }

    /** Adds those since the last such call. */
    synchronized void takeLatencies(Histogram into) {
        drain();
        into.add(sinceTaken);
        sinceTaken.reset();
    }

    /** Returns how many of them were writes. */
    private int countRun(int cell, int length) {
        replies.lazySet(cell, replies.getPlain(cell) + length);
        return CommandViews.isWrite(cell / CODES) ? length : 0;
    }

    private void drain() {
        recorder.getIntervalHistogramInto(drained);
        sinceStart.add(drained);
        sinceTaken.add(drained);
    }
}
