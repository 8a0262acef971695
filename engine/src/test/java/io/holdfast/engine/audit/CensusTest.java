package io.holdfast.engine.audit;

import static org.assertj.core.api.Assertions.assertThat;

import io.holdfast.engine.TestShop;
import io.holdfast.engine.model.CommandStream;
import io.holdfast.engine.rules.Inventory;
import io.holdfast.engine.rules.Startup;
import io.holdfast.engine.rules.checks.Reading;
import io.holdfast.engine.rules.decision.Vitals;
import io.holdfast.engine.state.BalanceHolder;
import io.holdfast.engine.state.State;
import io.holdfast.protocol.codec.FrameSink;
import io.holdfast.protocol.message.Command;
import io.holdfast.protocol.pipeline.Exchange;
import io.holdfast.protocol.wire.RecordCodec;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class CensusTest {
    private static final class Request extends Exchange {
        Request(Command<?> command) {
            RecordCodec.write(command, new FrameSink(requests()));
        }

        @Override
        public void complete() {
            // Nobody waits for the reply.
        }
    }

    private long nowMs = TestShop.START.toEpochMilli();

    @Test
    void countsItsOwnMomentWhateverChangesBetweenItsSlices() {
        int outdated = 0;
        for (int seed = 0; seed < 20; seed++) {
            Random random = new Random(seed);
            CommandStream commands = new CommandStream(random);
            try (State state = new State()) {
                Inventory inventory = new Inventory(state, 0, new Vitals());
                inventory.time(nowMs);
                inventory.start(new Startup(seed, Long.MAX_VALUE, 0));
                inventory.decide(new Request(CommandStream.opening()), 0);
                for (int round = 0; round < 12; round++) {
                    List<Reading> expected = count(state, () -> {});
                    assertThat(count(state, () -> play(inventory, commands, random)))
                            .as("seed %d", seed)
                            .isEqualTo(expected)
                            .noneMatch(Reading::differs);
                    outdated += count(state, () -> {}).equals(expected) ? 0 : 1;
                }
            }
        }
        assertThat(outdated).as("censuses whose books changed under them").isGreaterThan(200);
    }

    private static List<Reading> count(State state, Runnable between) {
        List<Reading> readings = new ArrayList<>();
        try (Figures figures = new Figures(state, 0)) {
            Census census = new Census(state, figures);
            census.watch();
            do {
                between.run();
            } while (!census.slice(4));
            census.stopWatching();
            figures.forEach(
                    List.of(BalanceHolder.values()),
                    (holder, row, balance) -> readings.add(figures.reading(holder, row, balance)));
        }
        return readings;
    }

    private void play(Inventory inventory, CommandStream commands, Random random) {
        inventory.endRecord().clear();
        nowMs += random.nextInt(1500);
        inventory.time(nowMs);
        while (inventory.nextDueMs() <= nowMs) {
            inventory.sweep();
        }
        for (int i = 0; i < 5; i++) {
            inventory.decide(new Request(commands.next(Instant.ofEpochMilli(nowMs))), 0);
        }
    }
}
