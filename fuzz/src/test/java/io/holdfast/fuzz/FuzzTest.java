package io.holdfast.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import io.holdfast.gateway.binary.FrameFuzzer;
import io.holdfast.gateway.http.HttpFuzzer;
import io.holdfast.journal.JournalFuzzer;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs Jazzer on each target in a process of its own. -Dholdfast.fuzzSeconds=N runs longer, -Dholdfast.fuzzTarget=NAME only one. */
class FuzzTest {
    private static final Integer SECONDS = Integer.getInteger("holdfast.fuzzSeconds");
    private static final int QUICK_RUNS = 500;

    static Stream<Class<?>> findsNothingIn() {
        return Stream.<Class<?>>of(FrameFuzzer.class, HttpFuzzer.class, JournalFuzzer.class, CommandFuzzer.class)
                .filter(target -> target.getSimpleName().startsWith(System.getProperty("holdfast.fuzzTarget", "")));
    }

    @ParameterizedTest
    @MethodSource
    void findsNothingIn(Class<?> target, @TempDir Path scratch) throws Exception {
        Path corpus = Files.createDirectory(scratch.resolve("corpus"));
        List<?> seeds = (List<?>) target.getMethod("seeds").invoke(null);
        for (int i = 0; i < seeds.size(); i++) {
            Files.write(corpus.resolve("seed-" + i), (byte[]) seeds.get(i));
        }
        Path findings = Files.createDirectories(Path.of("target", "findings").toAbsolutePath());
        Path log = findings.resolve(target.getSimpleName() + ".log");
        List<String> command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
        command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
        command.addAll(List.of(
                "-Djava.io.tmpdir=" + scratch,
                "-Dorg.slf4j.simpleLogger.defaultLogLevel=error",
                "-XX:-OmitStackTraceInFastThrow",
                "-cp",
                System.getProperty("java.class.path"),
                "com.code_intelligence.jazzer.Jazzer",
                "--target_class=" + target.getName(),
                "--instrumentation_includes=io.holdfast.**:io.netty.handler.codec.http.**:com.fasterxml.jackson.core.json.**",
                "--custom_hook_includes=io.holdfast.**",
                "--instrumentation_excludes=io.holdfast.engine.memory.**:io.holdfast.sbe.IrReader",
                SECONDS == null ? "-runs=" + QUICK_RUNS : "-max_total_time=" + SECONDS,
                "-seed=1",
                "-max_len=8192",
                "-timeout=60",
                "-print_final_stats=1",
                corpus.toString()));

        Process jazzer = new ProcessBuilder(command)
                .directory(findings.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();

        int exitCode = jazzer.waitFor();
        List<String> lines = Files.readAllLines(log, StandardCharsets.ISO_8859_1);
        assertThat(exitCode)
                .as(() -> String.join("\n", lines.subList(Math.max(lines.size() - 80, 0), lines.size())))
                .isZero();
        assertThat(lines).anyMatch(line -> line.startsWith("Done "));
        System.out.println(target.getSimpleName() + ": "
                + lines.stream()
                        .filter(line -> line.contains("DONE") || line.startsWith("Done "))
                        .toList());
    }
}
