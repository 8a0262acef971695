package io.holdfast.replay.whatif;

import io.holdfast.engine.event.EventView;
import io.holdfast.engine.ledger.LedgerNames;
import io.holdfast.engine.state.EventApplier;
import io.holdfast.engine.state.State;
import io.holdfast.protocol.Reply;
import io.holdfast.protocol.codec.View;
import io.holdfast.protocol.message.Adjust;
import io.holdfast.protocol.message.Command;
import io.holdfast.protocol.message.Result;
import io.holdfast.replay.playback.Playback;
import io.holdfast.replay.playback.Sandbox;
import java.util.function.Consumer;

/** The shop of one trial: the real rules over their own state, which has the recorded one's numbers for its names. */
final class Stage {
    final Sandbox rules;
    final State state;
    final LedgerNames names;

    private final EventApplier applier;
    private long keys;

    Stage(Playback start, LedgerNames names, Consumer<View> observer) {
        this.names = names;
        state = start.state();
        rules = new Sandbox(state, start.position(), observer);
        applier = new EventApplier(state);
    }

    /** A refusal is an outcome like any other: here the sale goes another way than it did. */
    boolean call(Command<?> command) {
        Reply<?> reply = rules.call(command);
        if (reply.result() == Result.CAPACITY) {
            throw new IllegalArgumentException(
                    "a trial passed the store's capacity; try a shorter period or a lower limit");
        }
        return reply.isOk();
    }

    /** For an event that is the same whatever was sold. */
    void copy(EventView event) {
        event.sendTo(applier);
    }

    /** A name that no shop's order or key has. */
    String newName() {
        return "what-if \u2063" + ++keys;
    }

    long onHand(int sku, int location) {
        return state.stocks().onHand(state.stocks().find(sku, location));
    }

    /** As far as there are units to lose. */
    void adjust(int sku, int location, long change) {
        for (long left = Math.max(change, -onHand(sku, location)); left != 0; ) {
            int step = asQuantity(left);
            call(Adjust.of(newName(), names.sku(sku), step, "recorded").withLocation(names.location(location)));
            left -= step;
        }
    }

    static int asQuantity(long units) {
        int most = 1_000_000_000;
        return (int) Math.max(Math.min(units, most), -most);
    }
}
