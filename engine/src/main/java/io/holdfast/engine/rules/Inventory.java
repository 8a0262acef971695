package io.holdfast.engine.rules;

import static java.util.Objects.requireNonNull;

import io.holdfast.engine.event.EventLog;
import io.holdfast.engine.rules.access.Gate;
import io.holdfast.engine.rules.decision.Decision;
import io.holdfast.engine.rules.decision.Inquiry;
import io.holdfast.engine.rules.decision.RefusedDemand;
import io.holdfast.engine.rules.decision.Retries;
import io.holdfast.engine.rules.decision.Vitals;
import io.holdfast.engine.rules.demand.Demand;
import io.holdfast.engine.rules.reads.StatusRead;
import io.holdfast.engine.rules.stock.Shelving;
import io.holdfast.engine.rules.stoploss.Messages;
import io.holdfast.engine.state.EventApplier;
import io.holdfast.engine.state.State;
import io.holdfast.engine.state.Unsettled;
import io.holdfast.protocol.codec.FrameSink;
import io.holdfast.protocol.codec.Frames;
import io.holdfast.protocol.codec.InvalidMessageException;
import io.holdfast.protocol.codec.Output;
import io.holdfast.protocol.codec.Text;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.pipeline.Exchange;
import io.holdfast.protocol.wire.CommandView;

/**
 * The deterministic heart of the engine: command frames and times go in, events and reply frames come out. The same
 * input always gives the same output. Owned by one thread.
 */
public final class Inventory {
    /** Rises whenever the same command could be decided differently. */
    public static final int RULES_VERSION = 1;

    /** A record ends after the command that takes it past this. The largest emits 2.5 MiB, and the journal takes 3. */
    private static final int RECORD_BYTES = 1 << 19;

    private final EventApplier applier;
    private final EventLog log;
    private final Output replies = new Output();
    private final FrameSink replySink = new FrameSink(replies);
    private final Decision decision;
    private final Retries retries;
    private final RefusedDemand refused;
    private final Chores chores;
    private final SettingsRule settings;
    private final Rulebook rulebook;
    private final Lookahead lookahead;
    private final Gate gate;
    private final Inquiry inquiry;
    private final Unsettled unsettled;
    private long commandCount;

    /** {@code sequence} is the number of the last event in {@code state}. */
    public Inventory(State state, long sequence, Vitals vitals) {
        applier = new EventApplier(state);
        log = new EventLog(applier, sequence);
        decision = new Decision(state, vitals, log, replySink);
        retries = new Retries(decision);
        refused = decision.refused();
        Demand demand = new Demand(decision);
        Shelving shelving = new Shelving(decision);
        chores = new Chores(decision, demand, shelving, () -> log.output().length() >= 2 * RECORD_BYTES);
        settings = new SettingsRule(decision);
        rulebook = new Rulebook(decision, demand, shelving, settings, new StatusRead(decision, log, chores::nextDueMs));
        lookahead = new Lookahead(state);
        gate = new Gate(decision);
        inquiry = decision.inquiry();
        unsettled = state.unsettled();
    }

    /** Sets the time. It never goes back, and changes only between records. */
    public void time(long nowMs) {
        decision.nowMs(nowMs);
        applier.time(nowMs);
    }

    public long nowMs() {
        return decision.nowMs();
    }

    /** Records a start of the engine. The caller then sweeps until nothing is due. */
    public void start(Startup startup) {
        settings.start(startup, log.sequence() == 0);
        new Messages(decision).start();
        chores.start();
    }

    /** When {@link #sweep} next has work. */
    public long nextDueMs() {
        return chores.nextDueMs();
    }

    /** Does one slice of the work that is due. */
    public void sweep() {
        log.actAs(Text.ABSENT);
        chores.slice();
    }

    /**
     * Decides an exchange's requests from offset {@code from} on and appends their replies, until they are done, the
     * record is full, the replies pass their limit, or one {@link #inquiry asks}. Returns the offset of the first one left.
     */
    public int decide(Exchange exchange, int from) {
        byte[] requests = exchange.requests().bytes();
        int end = exchange.requests().length();
        int replyRoom = exchange.replyLimit() - exchange.replies().length();
        replies.clearAndShrinkAbove(Frames.MAX_REPLY_BYTES);
        Text actor = gate.enter(exchange.credential());
        int at = from;
        while (at < end && replies.length() <= replyRoom && !isRecordFull() && !inquiry.isAsked()) {
            log.actAs(actor);
            at = decideSome(requests, at, end, replyRoom);
        }
        exchange.replies().put(replies.bytes(), 0, replies.length());
        return at;
    }

    /** Left alone, it reaches nothing, and an order that has been forgotten is unknown. */
    public Inquiry inquiry() {
        return inquiry;
    }

    public int recordBytes() {
        return log.output().length();
    }

    public boolean isRecordFull() {
        return recordBytes() >= RECORD_BYTES || refused.isFull();
    }

    public boolean isRecordEmpty() {
        return log.count() == 0 && refused.size() == 0;
    }

    /** Completes the record. The caller takes its events and clears them. */
    public EventLog endRecord() {
        log.actAs(Text.ABSENT);
        refused.flush();
        return log;
    }

    public long sequence() {
        return log.sequence();
    }

    /** The same once the record has ended, if nothing more is decided. */
    public long sequenceAtEnd() {
        return log.sequence() + refused.size();
    }

    /** The commands decided since this object was made. */
    public long commandCount() {
        return commandCount;
    }

    private int decideSome(byte[] requests, int from, int end, int replyRoom) {
        int count;
        try {
            count = lookahead.read(requests, from, end);
        } catch (InvalidMessageException e) {
            replySink.requestId(Frames.requestId(requests, from));
            decision.refuse(Result.INVALID, requireNonNull(e.getMessage()));
            commandCount++;
            return Frames.end(requests, from);
        }
        int at = from;
        for (int i = 0; i < count && replies.length() <= replyRoom && !isRecordFull(); i++) {
            replySink.requestId(Frames.requestId(requests, at));
            CommandView command = lookahead.command(i);
            int replyAt = replies.length();
            if (!gate.refuses(command)) {
                rulebook.decide(command);
            }

            if (inquiry.isAsked()) {
                break;
            } else if (inquiry.finding() != null) {
                inquiry.clear();
            }
            if (!command.key().isEmpty()) {
                retries.remember(command, replyAt);
            }
            if (unsettled.hasNews()) {
                chores.afterCommand();
            }
            commandCount++;
            at = Frames.end(requests, at);
        }
        return at;
    }
}
