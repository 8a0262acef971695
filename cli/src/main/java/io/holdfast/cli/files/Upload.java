package io.holdfast.cli.files;

import io.holdfast.protocol.Batch;
import io.holdfast.protocol.Holdfast;
import io.holdfast.protocol.codec.InvalidMessageException;
import io.holdfast.protocol.message.Command;
import io.holdfast.protocol.message.Result;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * Sends changes in batches, a few at a time. The batches are small, since the engine decides each whole and a buyer's
 * order waits behind it.
 */
final class Upload implements Destination {
    private static final int ROWS_A_BATCH = 512;
    private static final int BATCHES_IN_FLIGHT = 4;

    /** These are no fault of one row, and would meet all the rest too. */
    private static final Set<Result> STOPPING = Set.of(
            Result.CAPACITY,
            Result.DISK_FULL,
            Result.UNAUTHENTICATED,
            Result.FORBIDDEN,
            Result.UNAVAILABLE,
            Result.OUTCOME_UNKNOWN);

    private final Holdfast shop;
    private final Listing listing;
    private final Progress progress;
    private final Deque<Parcel> inFlight = new ArrayDeque<>();
    private final Batch followUps = new Batch();
    private Parcel filling = new Parcel(new Batch());
    private long loaded;
    private long unchanged;
    private long stale;
    private long refused;
    private boolean lastWasTaken;
    private @Nullable String stop;

    /** A change, or else a row to list. Those wait with the changes, so that the list keeps the file's order. */
    private record Entry(@Nullable Change change, long line, String note, boolean leftOut) {}

    private static final class Parcel {
        final Batch batch;
        final List<Entry> entries = new ArrayList<>(ROWS_A_BATCH);
        final CompletableFuture<Batch> answered = new CompletableFuture<>();
        int rows;

        Parcel(Batch batch) {
            this.batch = batch;
        }
    }

    /** Unwinds the giving out once the server has stopped taking changes. */
    private static final class Stopped extends IOException {
        private static final long serialVersionUID = 1;
    }

    Upload(Holdfast shop, Listing listing, Progress progress) {
        this.shop = shop;
        this.listing = listing;
        this.progress = progress;
    }

    /** Sends all of it, or as much as the server takes, and waits for every reply. */
    void send(Contents contents) throws IOException {
        try {
            contents.giveTo(this);
            dispatch();
        } catch (Stopped e) {
            stop += "; later rows were not sent";
        }
        while (!inFlight.isEmpty()) {
            settle(inFlight.remove());
        }
    }

    long loaded() {
        return loaded;
    }

    long unchanged() {
        return unchanged;
    }

    long stale() {
        return stale;
    }

    /** Why the import failed. A figure that the store knows better than is left out, but is no failure. */
    Optional<String> failure() {
        return Optional.ofNullable(
                stop != null
                        ? stop + ". It is safe to run the import again"
                        : refused > 0 ? "the server refused " + refused + " of the rows" : null);
    }

    @Override
    public void load(Change change) throws IOException {
        try {
            filling.batch.add(change.command());
        } catch (InvalidMessageException e) {
            for (long line : change.lines()) {
                leaveOut(line, change.subject() + ": " + e.getMessage());
            }
            return;
        }
        add(new Entry(change, 0, "", false), change.lines().length);
    }

    @Override
    public void leaveOut(long line, String reason) throws IOException {
        add(new Entry(null, line, reason, true), 1);
    }

    @Override
    public void remark(long line, String remark) throws IOException {
        add(new Entry(null, line, remark, false), 0);
    }

    private void add(Entry entry, int rows) throws IOException {
        filling.entries.add(entry);
        filling.rows += rows;
        if (filling.rows >= ROWS_A_BATCH) {
            dispatch();
        }
    }

    private void dispatch() throws IOException {
        if (stop != null) {
            throw new Stopped();
        }
        shop.submit(filling.batch, filling.answered::complete);
        inFlight.add(filling);
        filling = new Parcel(
                inFlight.size() < BATCHES_IN_FLIGHT
                        ? new Batch()
                        : settle(inFlight.remove()).clear());
    }

    private Batch settle(Parcel parcel) throws IOException {
        Batch batch = parcel.answered.join();
        sendFollowUps(parcel);
        int next = 0;
        int nextFollowUp = 0;
        for (Entry entry : parcel.entries) {
            Change change = entry.change();
            if (change != null) {
                boolean followed = change.followUp() != null && batch.result(next) == Result.OK;
                count(change, followed ? followUps : batch, followed ? nextFollowUp++ : next);
                next++;
            } else if (entry.leftOut()) {
                listing.leaveOut(entry.line(), entry.note());
                progress.step();
            } else if (lastWasTaken) {
                listing.remark(entry.line(), entry.note());
            }
        }
        return batch;
    }

    /** A confirm sent with its reserve would pay for some other order of that id, if the reserve met a conflict. */
    private void sendFollowUps(Parcel parcel) {
        followUps.clear();
        int next = 0;
        for (Entry entry : parcel.entries) {
            Change change = entry.change();
            if (change != null && parcel.batch.result(next++) == Result.OK) {
                Optional.<Command<?>>ofNullable(change.followUp()).ifPresent(followUps::add);
            }
        }
        shop.call(followUps);
    }

    private void count(Change change, Batch batch, int index) throws IOException {
        Result result = batch.result(index);
        lastWasTaken = result == Result.OK;
        for (long line : change.lines()) {
            progress.step();
            if (result == Result.OK) {
                unchanged += batch.isDuplicate(index) ? 1 : 0;
                loaded += batch.isDuplicate(index) ? 0 : 1;
                continue;
            }
            String refusal = result + ": " + batch.reply(index).message();
            listing.leaveOut(line, change.subject() + ": " + refusal);
            stale += result == Result.STALE_REPORT ? 1 : 0;
            refused += result == Result.STALE_REPORT ? 0 : 1;
            if (stop == null && STOPPING.contains(result)) {
                stop = "stopped at line " + line + " by " + refusal.replaceFirst("\\.$", "");
            }
        }
    }
}
