package io.holdfast.engine.rules.decision;

import io.holdfast.engine.memory.Table;
import io.holdfast.engine.state.Keys;
import io.holdfast.protocol.codec.Absent;
import io.holdfast.protocol.codec.FrameSink;
import io.holdfast.protocol.codec.Frames;
import io.holdfast.protocol.codec.Output;
import io.holdfast.protocol.codec.Text;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.wire.CloseCaseView;
import io.holdfast.protocol.wire.CommandView;
import io.holdfast.protocol.wire.InspectView;
import io.holdfast.protocol.wire.RefusalView;
import io.holdfast.protocol.wire.ReserveView;
import io.holdfast.protocol.wire.ReturnView;
import io.holdfast.protocol.wire.SettleParcelView;
import java.util.Arrays;

/** Keys: the same key and contents give the first reply again, and other contents are a conflict. */
public final class Retries {
    private static final long ODD_MULTIPLIER = 0x9E3779B97F4A7C15L;

    private final Decision decision;
    private final Keys keys;
    private final Text window = new Text();

    public Retries(Decision decision) {
        this.decision = decision;
        keys = decision.state().keys();
    }

    /** Tells a retry from other contents. The key itself is no part of it. */
    public long fingerprint(CommandView write) {
        byte[] bytes = write.bytes();
        int offset = write.contentsOffset();
        if (write instanceof ReserveView reserve && reserve.hasForce()) {
            // Checkout may retry an order that an operator has brought over, and cannot force it.
            bytes = Arrays.copyOfRange(bytes, offset, offset + write.contentsLength());
            offset = 0;
            bytes[ReserveView.BLOCK_LENGTH - 1] = (byte) Absent.CODE;
        }
        return decision.state().hash(bytes, offset, write.contentsLength()) + write.templateId() * ODD_MULTIPLIER;
    }

    /** Answers a write whose key has been used, and returns whether it did. */
    public boolean answers(CommandView write) {
        int key = find(write);
        if (key == Table.NONE) {
            return false;
        }
        if (!refusesConflict(key, write)) {
            FrameSink replies = decision.replySink();
            int reply = replies.put(keys.reply(key));
            Frames.markDuplicate(replies.output().bytes(), reply);
        }
        return true;
    }

    /** For a write whose retry is not answered from its key. */
    public boolean refusesConflict(CommandView write) {
        int key = find(write);
        return key != Table.NONE && refusesConflict(key, write);
    }

    /** Uses up the key of a write that has just taken effect, and whose reply starts at {@code replyAt}. */
    public void remember(CommandView write, int replyAt) {
        Output replies = decision.replySink().output();
        if (Frames.template(replies.bytes(), replyAt) != RefusalView.TEMPLATE_ID
                && !Frames.isDuplicate(replies.bytes(), replyAt)) {
            long fingerprint = fingerprint(write);
            int from = replyAt + Frames.SBE_HEADER_OFFSET;
            Text reply = window.wrap(replies.bytes(), from, replies.length() - from);
            // These may come long after their order has finished, or when it has been forgotten.
            boolean outlivesOrder = write instanceof ReturnView
                    || write instanceof InspectView
                    || write instanceof CloseCaseView
                    || write instanceof SettleParcelView;
            decision.emit()
                    .keyUsed()
                    .write(write.key(), fingerprint, outlivesOrder ? Text.ABSENT : write.order(), reply);
        }
    }

    private int find(CommandView write) {
        return write.key().isEmpty() ? Table.NONE : keys.find(write.key());
    }

    private boolean refusesConflict(int key, CommandView write) {
        boolean conflict = keys.fingerprint(key) != fingerprint(write);
        if (conflict) {
            decision.refuse(Result.CONFLICT);
        }
        return conflict;
    }
}
