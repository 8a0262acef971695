package io.holdfast.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.holdfast.gateway.json.Json;
import io.holdfast.journal.DurableFiles;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class RehearseTest {
    @TempDir
    Path directory;

    private List<JsonNode> rehearse(List<String> lines) throws IOException {
        Run run = Run.of(
                "rehearse", Files.write(directory.resolve("sale.jsonl"), lines).toString());
        assertThat(run.exitCode()).as(run.err()).isZero();
        return run.jsonLines();
    }

    /** A case is a line that names it, and then commands that may say what to {@code expect}. */
    static Stream<Arguments> scenarios() throws IOException {
        Map<String, List<ObjectNode>> cases = new LinkedHashMap<>();
        try (Stream<Path> files = Files.list(Path.of("src/test/resources/scenarios"))) {
            for (Path file : files.sorted().toList()) {
                List<ObjectNode> steps = null;
                for (String line : Files.readAllLines(file)) {
                    ObjectNode row = (ObjectNode) Run.parse(line);
                    if (row.has("case")) {
                        steps = cases.computeIfAbsent(row.get("case").asText(), name -> new ArrayList<>());
                    } else {
                        steps.add(row);
                    }
                }
            }
        }
        return cases.entrySet().stream().map(scenario -> Arguments.of(scenario.getKey(), scenario.getValue()));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource
    void scenarios(String name, List<ObjectNode> steps) throws IOException {
        List<JsonNode> replies = rehearse(steps.stream()
                .map(step -> step.deepCopy().without("expect").toString())
                .toList());

        assertThat(replies).hasSameSizeAs(steps);
        for (int i = 0; i < steps.size(); i++) {
            ObjectNode expected =
                    Json.MAPPER.createObjectNode().put("result", "OK").put("duplicate", false);
            steps.get(i).path("expect").forEachEntry(expected::set);
            ObjectNode actual =
                    Json.MAPPER.createObjectNode().put("duplicate", false).setAll((ObjectNode) replies.get(i));
            assertThat(actual.properties()).as(steps.get(i).toString()).containsAll(expected.properties());
        }
    }

    static Stream<Path> examples() throws IOException {
        return DurableFiles.list(Path.of("../examples/rehearsals")).stream()
                .filter(file -> file.toString().endsWith(".jsonl"));
    }

    /** A comment that starts with an arrow gives fields of the reply before it. Any other reply must be no refusal. */
    @ParameterizedTest
    @MethodSource
    void examples(Path file) throws IOException {
        Run run = Run.of("rehearse", file.toString());
        Iterator<String> replies = run.out().lines().iterator();
        String reply = "";
        for (String line : Files.readAllLines(file)) {
            if (line.startsWith("# -> ")) {
                assertThat(reply).contains(line.substring("# -> ".length()).split(", "));
                reply = reply.replace("inputLine", "expected");
            } else if (line.startsWith("{")) {
                assertThat(reply).doesNotContain("inputLine");
                reply = replies.next();
            }
        }
        assertThat(reply).isNotEmpty().doesNotContain("inputLine");
    }

    @Test
    void aBadLineGetsItsOwnReplyAndTheRestGoOn() throws IOException {
        List<JsonNode> replies = rehearse(List.of(
                "\uFEFF{\"op\":\"get-settings\"}",
                "",
                "{\"op\":",
                "[]",
                "{\"op\":\"sell\"}",
                "{\"op\":\"wait\",\"seconds\":-1}",
                "{\"op\":\"get-order\",\"order\":\"A\",\"order\":\"B\"}",
                "{\"op\":\"wait\",\"seconds\":1.5}"));

        assertThat(replies)
                .extracting(reply -> reply.get("result").asText())
                .containsExactly("OK", "INVALID", "INVALID", "INVALID", "INVALID", "INVALID", "OK");
        assertThat(replies.get(3).get("message").asText())
                .startsWith("unknown command \"sell\"; the commands are receive, ");
        assertThat(replies.get(6).get("time").asText()).isEqualTo("2030-01-01T00:00:01.500Z");
    }

    @Test
    void aFileThatCannotBeReadIsNamed() throws IOException {
        Path gbk = Files.writeString(directory.resolve("gbk.jsonl"), "{\"sku\":\"卫衣\"}", Charset.forName("GBK"));

        assertThat(Run.of("rehearse", gbk.toString()))
                .isEqualTo(new Run(1, "", "holdfast: " + gbk + " is not UTF-8 text; save it as UTF-8\n"));
        assertThat(Run.of("rehearse", "absent.jsonl").err()).contains("absent.jsonl");
    }
}
