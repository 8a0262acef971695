package io.holdfast.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.BufferedReader;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.CharacterCodingException;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** Plays files of commands, each in a {@link Rehearsal} of its own. */
@Command(
        name = "rehearse",
        description = {
            "Runs JSON Lines files on a simulated clock, each on a fresh engine, and prints a JSON reply for each line.",
            "A line is a command with its name in \"op\"; or {\"op\":\"wait\",\"seconds\":N}, {\"op\":\"restart\"} or {\"op\":\"snapshot\"}. The clock starts at 2030-01-01T00:00:00Z. A line that starts with # is a comment."
        },
        footer =
                "%nExample:%n  echo '{\"op\":\"receive\",\"key\":\"k1\",\"sku\":\"mug\",\"quantity\":5}' | holdfast rehearse -")
final class RehearseCommand implements Callable<Integer> {
    @Parameters(arity = "1..*", paramLabel = "FILE", description = "A UTF-8 file, or - for standard input.")
    private List<String> files = List.of();

    @Mixin
    private Printer printer = new Printer();

    @Override
    public Integer call() throws IOException {
        for (String file : files) {
            try (InputStream in = file.equals("-") ? System.in : new FileInputStream(file);
                    Rehearsal rehearsal = new Rehearsal()) {
                play(new BufferedReader(new InputStreamReader(in, UTF_8.newDecoder())), rehearsal);
            } catch (CharacterCodingException e) {
                throw new IOException(file + " is not UTF-8 text; save it as UTF-8", e);
            }
        }
        return 0;
    }

    private void play(BufferedReader lines, Rehearsal rehearsal) throws IOException {
        int number = 1;
        for (String line = lines.readLine(); line != null; line = lines.readLine(), number++) {
            String command = line.startsWith("\uFEFF") ? line.substring(1) : line;
            if (!command.isBlank() && !command.startsWith("#")) {
                ObjectNode reply = rehearsal.play(command);
                printer.out().println(reply.has("message") ? reply.put("inputLine", number) : reply);
            }
        }
    }
}
