package io.holdfast.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.holdfast.gateway.json.Json;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** One run of the command, in this process. */
record Run(int exitCode, String out, String err) {
    static Run of(String... arguments) {
        return in(Map.of(), arguments);
    }

    static Run in(Map<String, String> environment, String... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int exitCode = Main.run(new PrintWriter(out, true), new PrintWriter(err, true), environment, arguments);
        return new Run(exitCode, out.toString(), err.toString());
    }

    /** The words of {@code line}, which are split at spaces, against a data directory. */
    static Run on(Path data, String line) {
        return of(Stream.concat(Stream.of(line.split(" ")), Stream.of("--data", data.toString()))
                .toArray(String[]::new));
    }

    JsonNode json() {
        assertThat(jsonLines()).as(err).hasSize(1);
        return jsonLines().get(0);
    }

    List<JsonNode> jsonLines() {
        return out.lines().map(Run::parse).toList();
    }

    static JsonNode parse(String json) {
        try {
            return Json.MAPPER.readTree(json);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
