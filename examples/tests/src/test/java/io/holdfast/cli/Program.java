package io.holdfast.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Runs a program as its user would, in a process of its own. */
final class Program {
    record Ending(int exitCode, String out, String err) {}

    private Program() {}

    /** The JVM of this test with none of its flags, other than those that make it start sooner. */
    static ProcessBuilder java(String... arguments) {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        return new ProcessBuilder(
                Stream.concat(Stream.of(java, "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"), Stream.of(arguments))
                        .toArray(String[]::new));
    }

    static Ending run(ProcessBuilder program) throws IOException {
        Path errors = Files.createTempFile("holdfast-example", ".err");
        Process process = program.redirectError(errors.toFile()).start();
        try {
            String out = new String(process.getInputStream().readAllBytes());
            return new Ending(process.onExit().join().exitValue(), out, Files.readString(errors));
        } finally {
            process.destroyForcibly();
            Files.delete(errors);
        }
    }

    /** The lines that it prints. It must succeed. */
    static List<String> output(ProcessBuilder program) throws IOException {
        Ending run = run(program);
        assertThat(run.exitCode()).as("%s", run).isZero();
        return run.out().lines().toList();
    }

    /** A stopped server takes bytes and answers nothing, as one behind a broken network does. */
    static void whileStopped(TemporaryServer server, Runnable action) throws IOException {
        output(new ProcessBuilder("sh", "-c", "kill -STOP " + server.pid()));
        try {
            action.run();
        } finally {
            output(new ProcessBuilder("sh", "-c", "kill -CONT " + server.pid()));
        }
    }
}
