package io.holdfast.cli;

import io.holdfast.gateway.http.Task;
import java.util.List;
import java.util.Map;
import picocli.CommandLine;

/** A task's query as the options of its command, so that both have the same names, checks and messages. */
final class QueryOptions {
    private QueryOptions() {}

    static List<Task.Parameter> describe(Object options) {
        return new CommandLine(options)
                .getCommandSpec().options().stream()
                        .map(option -> new Task.Parameter(
                                option.longestName().substring("--".length()),
                                option.type() == boolean.class
                                        ? "boolean"
                                        : option.type() == int.class || option.type() == Integer.class
                                                ? "integer"
                                                : "string",
                                String.join(" ", option.description())))
                        .toList();
    }

    static <T> T fill(T options, Map<String, String> query) {
        try {
            new CommandLine(options)
                    .setExpandAtFiles(false)
                    .setCaseInsensitiveEnumValuesAllowed(true)
                    .setAllowOptionsAsOptionParameters(true)
                    .parseArgs(query.entrySet().stream()
                            .map(QueryOptions::argument)
                            .toArray(String[]::new));
            return options;
        } catch (CommandLine.ParameterException e) {
            throw new IllegalArgumentException(e.getMessage(), e);
        }
    }

    /** Picocli would take an empty flag for false, so that {@code ?dry-run} would import. */
    private static String argument(Map.Entry<String, String> parameter) {
        if (parameter.getValue().isEmpty()) {
            throw new IllegalArgumentException(parameter.getKey() + " has no value; a flag is true or false");
        }
        return "--" + parameter.getKey() + "=" + parameter.getValue();
    }
}
