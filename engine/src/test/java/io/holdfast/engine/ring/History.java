package io.holdfast.engine.ring;

import static org.assertj.core.api.Assertions.assertThat;

import io.holdfast.engine.audit.Balances;
import io.holdfast.engine.model.NaiveShop;
import io.holdfast.engine.rules.Inventory;
import io.holdfast.engine.rules.Startup;
import io.holdfast.engine.rules.decision.Vitals;
import io.holdfast.engine.state.Skus;
import io.holdfast.engine.state.State;
import io.holdfast.protocol.Reply;
import io.holdfast.protocol.message.Command;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** What the engine has decided and not lost, step by step, checked against the naive model as it grows. */
final class History {
    private record Decided(SimulatedRequest request, List<Reply<?>> replies) {}

    /** All that one step of the engine did. It is one journal record at most, so it survives whole or not at all. */
    private record Step(long timeMs, long lastSequence, List<Decided> decided) {}

    private final List<Step> steps = new ArrayList<>();
    private NaiveShop model = new NaiveShop();

    void add(long timeMs, long lastSequence, List<SimulatedRequest> requests) {
        Step last = steps.isEmpty() ? null : steps.get(steps.size() - 1);
        if (last != null && requests.isEmpty() && last.timeMs() == timeMs && last.lastSequence() == lastSequence) {
            return;
        }
        Step step = new Step(
                timeMs,
                lastSequence,
                requests.stream()
                        .map(request -> new Decided(request, request.decoded()))
                        .toList());
        steps.add(step);
        play(step);
    }

    /** The engine's totals must add up from its orders, and its watermarks and quotas must be the model's, which keeps their bounds. */
    void checkBalances(State state) {
        Balances.check(state, (sku, difference) -> {
            throw new AssertionError(difference);
        });
        Skus skus = state.skus();
        assertThat(IntStream.rangeClosed(1, skus.size())
                        .boxed()
                        .collect(Collectors.toMap(
                                sku -> skus.name(sku).toString(),
                                sku -> List.of(skus.watermark(sku), skus.setAside(sku)))))
                .as("the model disagrees")
                .isEqualTo(model.totals());
    }

    /** Forgets the steps after a recovered sequence, none of which may have been acknowledged. Returns how many. */
    int recoverTo(long sequence) {

        List<Step> lost =
                steps.stream().filter(step -> step.lastSequence() > sequence).toList();
        for (Step step : lost) {
            if (step.decided().stream().anyMatch(decided -> decided.request().acknowledged)) {
                throw new AssertionError("an acknowledged command was lost: it rested on sequence "
                        + step.lastSequence() + ", and recovery reached " + sequence);
            }
        }
        if (!lost.isEmpty()) {
            steps.subList(steps.size() - lost.size(), steps.size()).clear();
            model = new NaiveShop();
            steps.forEach(this::play);
        }
        return lost.size();
    }

    /** An engine that never stopped must give the same replies, to the letter. Returns a hash of them. */
    int checkWithoutRestarts() {
        int hash = 0;
        try (State state = new State()) {
            Inventory twin = new Inventory(state, 0, new Vitals());
            twin.time(steps.get(0).timeMs());
            twin.start(new Startup(1, Long.MAX_VALUE, 0));
            for (Step step : steps) {
                twin.endRecord().clear();
                twin.time(step.timeMs());
                while (twin.nextDueMs() <= step.timeMs()) {
                    twin.sweep();
                }
                for (Decided decided : step.decided()) {
                    SimulatedRequest again =
                            new SimulatedRequest(decided.request().commands, request -> {}, request -> {});
                    twin.decide(again, 0);
                    List<Reply<?>> replies = again.decoded();
                    assertThat(replies).hasSameSizeAs(decided.replies());
                    for (int i = 0; i < replies.size(); i++) {
                        assertThat(decided.replies().get(i))
                                .as("a reply without restarts")
                                .isEqualTo(replies.get(i));
                    }
                    hash = 31 * hash
                            + Arrays.hashCode(Arrays.copyOf(
                                    again.replies().bytes(), again.replies().length()));
                }
            }
        }
        return hash;
    }

    private void play(Step step) {
        model.tick(step.timeMs());
        for (Decided decided : step.decided()) {
            for (int i = 0; i < decided.replies().size(); i++) {
                Command<?> command = decided.request().commands.get(i);
                Reply<?> expected = model.call(command);
                if (!expected.equals(NaiveShop.comparable(decided.replies().get(i)))) {
                    throw new AssertionError("the model disagrees on " + command + ":\n engine "
                            + decided.replies().get(i) + "\n model  " + expected);
                }
            }
        }
    }
}
