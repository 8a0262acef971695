package io.holdfast.engine.rules.decision;

import static java.util.Objects.requireNonNull;

import io.holdfast.engine.event.EventLog;
import io.holdfast.engine.event.EventWriters;
import io.holdfast.engine.state.State;
import io.holdfast.protocol.codec.FrameSink;
import io.holdfast.protocol.codec.Text;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.message.Role;
import io.holdfast.protocol.pipeline.Exchange;
import io.holdfast.protocol.wire.ReplyWriters;
import java.util.EnumMap;
import java.util.stream.Stream;
import org.agrona.collections.IntArrayList;

/**
 * A rule's surroundings. A rule writes exactly one reply, and makes all its checks before its first event, because an
 * event changes state as it is written.
 */
public final class Decision {

    private static final long CLOCK_SKEW_MS = 60_000;

    private final State state;
    private final Vitals vitals;
    private final EventWriters events;
    private final FrameSink replySink;
    private final ReplyWriters replies;
    private final EnumMap<Result, Text> sentences = new EnumMap<>(Result.class);
    private final Timers timers = new Timers();
    private final RefusedDemand refused;
    private final Inquiry inquiry;
    private final IntArrayList freshLosses = new IntArrayList();
    private final IntArrayList toRescue = new IntArrayList();
    private long nowMs;

    private Role role = Role.ADMIN;
    private Text senderName = Text.ABSENT;

    public Decision(State state, Vitals vitals, EventLog log, FrameSink replySink) {
        this.state = state;
        this.vitals = vitals;
        this.replySink = replySink;
        Stream.of(Result.values()).forEach(result -> sentences.put(result, Text.of(result.description())));
        events = new EventWriters(log);
        inquiry = new Inquiry(log);
        replies = new ReplyWriters(replySink);
        refused = new RefusedDemand(state, events, vitals);
    }

    public State state() {
        return state;
    }

    public Vitals vitals() {
        return vitals;
    }

    public EventWriters emit() {
        return events;
    }

    public ReplyWriters reply() {
        return replies;
    }

    public long nowMs() {
        return nowMs;
    }

    public void nowMs(long timeMs) {
        nowMs = timeMs;
    }

    /** The role of the command's sender. */
    public Role role() {
        return role;
    }

    /** Its name in the ledger. */
    public Text senderName() {
        return senderName;
    }

    public void sender(Text name, Role senderRole) {
        senderName = name;
        role = senderRole;
    }

    public long secondsFromNow(int seconds) {
        return nowMs + seconds * 1000L;
    }

    public Timers timers() {
        return timers;
    }

    /** The SKUs that the command in hand has found short. */
    public IntArrayList freshLosses() {
        return freshLosses;
    }

    /** The SKUs whose unpaid orders and cases must be looked at again. */
    public IntArrayList toRescue() {
        return toRescue;
    }

    public RefusedDemand refused() {
        return refused;
    }

    public Inquiry inquiry() {
        return inquiry;
    }

    /** Replies with a message that was written elsewhere, from its SBE header on. */
    public void relay(Text message) {
        replySink.put(message);
    }

    /** Refuses with the result's own sentence, which makes no garbage. */
    public void refuse(Result result) {
        replies.refusal().begin(result, false);
        endRefusal(result);
    }

    public void refuse(Result result, String message) {
        Exchange.refuse(replySink, result, message);
    }

    public void endRefusal(Result result) {
        replies.refusal().end(requireNonNull(sentences.get(result)));
    }

    /** Refuses a time that is more than a minute ahead. */
    public boolean refusesFuture(String field, long time) {
        boolean future = time > nowMs + CLOCK_SKEW_MS;
        if (future) {
            refuse(Result.INVALID, field + " is more than a minute in the future");
        }
        return future;
    }

    public boolean refusesFuture(long occurredAt) {
        return refusesFuture("occurredAt", occurredAt);
    }

    /** Refuses a move from something to itself. */
    public boolean refusesSame(Text from, Text to, String kind) {
        boolean same = from.toString().equals(to.toString());
        if (same) {
            refuse(Result.INVALID, "from and to are the same " + kind);
        }
        return same;
    }

    /** A time that is slightly ahead means now. An absent one stays absent. */
    public long notAfterNow(long occurredAt) {
        return Math.min(occurredAt, nowMs);
    }

    FrameSink replySink() {
        return replySink;
    }
}
