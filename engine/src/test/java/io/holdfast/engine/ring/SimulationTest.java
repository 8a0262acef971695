package io.holdfast.engine.ring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Method;
import java.util.Map;
import java.util.TreeMap;
import net.bytebuddy.ByteBuddy;
import net.bytebuddy.implementation.StubMethod;
import net.bytebuddy.matcher.ElementMatchers;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** -Dholdfast.simulations=N runs N seeds, from -Dholdfast.firstSeed on. */
class SimulationTest {
    private static final int SEEDS = Integer.getInteger("holdfast.simulations", 200);
    private static final int FIRST_SEED = Integer.getInteger("holdfast.firstSeed", 0);

    @Test
    void nothingAcknowledgedIsLostOrDoubledAndRestartsChangeNoReply() throws IOException {
        Map<String, Long> counts = new TreeMap<>();
        for (int seed = FIRST_SEED; seed < FIRST_SEED + SEEDS; seed++) {
            Simulation.run(seed, counts);
        }
        System.out.println(SEEDS + " seeds: " + counts);

        if (SEEDS >= 100) {
            assertThat(counts)
                    .hasSize(10)
                    .allSatisfy((what, count) -> assertThat(count).as(what).isPositive());
        }
    }

    @Test
    void aSeedAlwaysRunsTheSameWay() throws IOException {
        for (int seed = 0; seed < 5; seed++) {
            Map<String, Long> first = new TreeMap<>();
            Map<String, Long> second = new TreeMap<>();
            assertThat(Simulation.run(seed, first)).isEqualTo(Simulation.run(seed, second));
            assertThat(first).isEqualTo(second);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "io.holdfast.journal.Journal, sync, an acknowledged command was lost",
        "io.holdfast.engine.rules.decision.Retries, answers, the model disagrees"
    })
    void itFailsIfThisMethodDoesNothing(Class<?> type, String method, String failure) throws Exception {
        byte[] gutted = new ByteBuddy()
                .redefine(type)
                .method(ElementMatchers.named(method))
                .intercept(StubMethod.INSTANCE)
                .make()
                .getBytes();
        Method run = new MutantLoader(type.getName(), gutted)
                .loadClass(Simulation.class.getName())
                .getMethod("run", long.class, Map.class);

        assertThatThrownBy(() -> {
                    for (long seed = 0; seed < 10; seed++) {
                        run.invoke(null, seed, new TreeMap<>());
                    }
                })
                .cause()
                .hasMessageContaining(failure);
    }

    /** Loads Holdfast afresh, with one class replaced. */
    private static final class MutantLoader extends ClassLoader {
        private final String replaced;
        private final byte[] replacement;

        MutantLoader(String replaced, byte[] replacement) {
            super(SimulationTest.class.getClassLoader());
            this.replaced = replaced;
            this.replacement = replacement;
        }

        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            if (!name.startsWith("io.holdfast.") || findLoadedClass(name) != null) {
                return super.loadClass(name, resolve);
            }
            try (InputStream in = getResourceAsStream(name.replace('.', '/') + ".class")) {
                byte[] bytes = name.equals(replaced) ? replacement : in.readAllBytes();
                return defineClass(name, bytes, 0, bytes.length);
            } catch (IOException e) {
                throw new ClassNotFoundException(name, e);
            }
        }
    }
}
