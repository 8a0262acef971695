package io.holdfast.engine.rules;

import io.holdfast.engine.memory.Prefetcher;
import io.holdfast.engine.state.State;
import io.holdfast.protocol.codec.Frames;
import io.holdfast.protocol.codec.InvalidMessageException;
import io.holdfast.protocol.codec.Text;
import io.holdfast.protocol.wire.CommandView;
import io.holdfast.protocol.wire.CommandViews;
import io.holdfast.protocol.wire.ReserveView;
import java.util.stream.Stream;

/**
 * Reads and checks several commands before any is decided, and loads the index slots that they will need. With
 * millions of orders each lookup is a cache miss, and this way the misses overlap.
 */
final class Lookahead {
    private static final int DEPTH = 32;

    private final State state;
    private final CommandViews[] views =
            Stream.generate(CommandViews::new).limit(DEPTH).toArray(CommandViews[]::new);
    private final CommandView[] commands = new CommandView[DEPTH];
    private final Prefetcher prefetcher = new Prefetcher(State.PREFETCHES_A_MESSAGE * DEPTH);

    Lookahead(State state) {
        this.state = state;
    }

    /**
     * Reads the frames from {@code from} on, stopping before an invalid one, and returns how many.
     *
     * @throws InvalidMessageException if the first is invalid
     */
    int read(byte[] requests, int from, int end) {
        int count = 0;
        for (int at = from; at < end && count < DEPTH; at = Frames.end(requests, at)) {
            CommandView command;
            try {
                command = views[count].read(requests, at);
            } catch (InvalidMessageException e) {
                if (count == 0) {
                    throw e;
                }
                break;
            }
            commands[count++] = command;
            state.prefetch(command.order(), command.key(), prefetcher);
            if (state.counters().size() > 0
                    && command instanceof ReserveView reserve
                    && !reserve.buyer().isEmpty()) {
                Text buyer = reserve.buyer();
                state.counters().prefetch(state.hash(buyer.bytes(), buyer.offset(), buyer.length()), prefetcher);
            }
        }
        prefetcher.fetch();
        return count;
    }

    CommandView command(int index) {
        return commands[index];
    }
}
