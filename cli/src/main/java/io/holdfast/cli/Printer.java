package io.holdfast.cli;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The options that every command has, and its output: one JSON object for programs, or aligned text for people. */
final class Printer {
    @Option(names = "--json", description = "Print the result as JSON.")
    private boolean json;

    @SuppressWarnings("unused") // Read by picocli.
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    private boolean help;

    @Spec
    private @Nullable CommandSpec spec;

    boolean isJson() {
        return json;
    }

    PrintWriter out() {
        return requireNonNull(spec).commandLine().getOut();
    }

    /** Progress, which is no part of the result. */
    void note(String line) {
        requireNonNull(spec).commandLine().getErr().println(LogLayout.oneLine(line));
    }

    /** A line for people, left out under {@code --json}. */
    void say(String format, Object... values) {
        if (!json) {
            out().println(String.format(Locale.ROOT, format, values));
        }
    }

    void print(ObjectNode result) {
        if (json) {
            out().println(result);
            return;
        }
        List<List<String>> fields = new ArrayList<>();
        result.properties().stream()
                .filter(field -> !isTable(field.getValue()))
                .forEach(field -> fields.add(List.of(field.getKey(), text(field.getValue()))));
        align(fields);
        result.properties().stream()
                .filter(field -> isTable(field.getValue()))
                .forEach(field -> table(field.getValue()));
    }

    private static boolean isTable(JsonNode value) {
        return value.isArray() && value.path(0).isObject();
    }

    private static String text(JsonNode value) {
        if (value.isObject() && !value.isEmpty()) {
            return value.propertyStream()
                    .map(field -> field.getKey() + " " + text(field.getValue()))
                    .collect(joining(", "));
        }
        if (value.isContainerNode()) {
            return value.isEmpty()
                    ? "none"
                    : value.valueStream().map(Printer::text).collect(joining("; "));
        }
        return value.asText();
    }

    private void table(JsonNode entries) {
        List<String> columns = entries.valueStream()
                .flatMap(JsonNode::propertyStream)
                .map(Map.Entry::getKey)
                .distinct()
                .toList();
        List<List<String>> rows = new ArrayList<>(List.of(columns));
        entries.forEach(entry -> rows.add(
                columns.stream().map(column -> text(entry.path(column))).toList()));
        out().println();
        align(rows);
    }

    private void align(List<List<String>> rows) {
        int[] widths = IntStream.range(0, rows.get(0).size())
                .map(column -> rows.stream()
                        .mapToInt(row -> width(row.get(column)))
                        .max()
                        .orElse(0))
                .toArray();
        for (List<String> row : rows) {
            out().println(IntStream.range(0, row.size())
                    .mapToObj(column -> row.get(column) + " ".repeat(widths[column] + 2 - width(row.get(column))))
                    .collect(joining())
                    .stripTrailing());
        }
    }

    /** A terminal gives a Chinese character two columns. */
    private static int width(String text) {
        return text.codePoints()
                .map(point -> Character.isIdeographic(point) ? 2 : 1)
                .sum();
    }
}
