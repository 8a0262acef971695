package io.holdfast.fuzz;

import com.code_intelligence.jazzer.api.FuzzedDataProvider;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** No run of valid commands may stop the rules, or give events that replay to anything but the live state. */
public final class CommandFuzzer {
    private static final long[] PAUSES_MS = {1, 1000, 60_000, 900_000, 86_400_000, 8_000_000_000L};

    private CommandFuzzer() {}

    public static List<byte[]> seeds() {
        Random random = new Random(1);
        return Stream.generate(() -> new byte[2000])
                .peek(random::nextBytes)
                .limit(10)
                .toList();
    }

    public static void fuzzerTestOneInput(FuzzedDataProvider data) {
        JsonSamples samples = new JsonSamples(bound -> data.consumeInt(0, bound - 1));
        try (InlineEngine engine = new InlineEngine()) {
            while (data.remainingBytes() > 0) {
                if (data.consumeInt(0, 15) == 15) {
                    engine.pass(data.pickValue(PAUSES_MS));
                }
                engine.decide(samples.next());
            }
        }
    }
}
