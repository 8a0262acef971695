package io.holdfast.cli;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import io.holdfast.client.HoldfastClient;
import io.holdfast.gateway.json.Json;
import io.holdfast.gateway.json.JsonCommands;
import io.holdfast.sbe.Block;
import io.holdfast.sbe.Group;
import io.holdfast.sbe.InvalidJsonException;
import io.holdfast.sbe.JsonEncoder;
import io.holdfast.sbe.Member;
import io.holdfast.sbe.Message;
import io.holdfast.sbe.Scalar;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** A command of the wire schema on the command line. Its options become JSON, and go the way that JSON does. */
final class OperationCommand implements Callable<Integer> {
    private static final Map<String, String> EXAMPLES =
            Map.of("order", "A1", "sku", "mug", "key", "k1", "quantity", "2");

    private final Message message;
    private final Printer printer = new Printer();
    private final ServerOptions server = new ServerOptions();
    private final CommandSpec spec = CommandSpec.wrapWithoutInspection(this);

    OperationCommand(Message message) {
        this.message = message;
        spec.name(message.op());
        spec.usageMessage()
                .description(escaped(message.description()))
                .sortOptions(false)
                .sortSynopsis(false)
                .footer("%nExample:%n  " + example());
        for (Member member : message.body().members()) {
            addOptions(member);
        }
        spec.addMixin("server", CommandSpec.forAnnotatedObject(server));
        spec.addMixin("printer", CommandSpec.forAnnotatedObject(printer));
    }

    CommandSpec spec() {
        return spec;
    }

    @Override
    public Integer call() throws IOException {
        ObjectNode fields = Json.object();
        for (Member member : message.body().members()) {
            fields.set(
                    member.name(),
                    member instanceof Group group ? entries(group) : value(member, option(name(member))));
        }
        try (HoldfastClient client = HoldfastClient.connect(server.resolve())) {
            ObjectNode reply = RunningChecks.awaitResult(
                    client.pipeline(), message.op(), JsonCommands.call(client.pipeline(), message.op(), fields));
            printer.print(reply);
            return reply.has("message") || reply.has("problem")
                    ? CommandLine.ExitCode.SOFTWARE
                    : CommandLine.ExitCode.OK;
        }
    }

    private void addOptions(Member member) {
        OptionSpec.Builder option =
                OptionSpec.builder(name(member)).type(String.class).description(escaped(member.description()));
        if (member instanceof Group group) {
            String members = group.entry().members().stream().map(Member::name).collect(joining(", "));
            spec.addOption(OptionSpec.builder(singular(group))
                    .type(List.class)
                    .auxiliaryTypes(String.class)
                    .paramLabel(label(group))
                    .description(escaped(group.description()) + " Repeat it for each.")
                    .build());
            option.paramLabel("JSON").description("The same as a JSON list of objects with " + members + ".");
        } else if (member instanceof Scalar scalar && scalar.kind() == Scalar.Kind.FLAG) {
            option.arity("0..1").fallbackValue("true").paramLabel("true|false");
        } else {
            option.required(member.required()).paramLabel(label(member));
        }
        if (member instanceof Scalar scalar && scalar.kind() == Scalar.Kind.ENUM) {
            option.completionCandidates(names(scalar));
        }
        spec.addOption(option.build());
    }

    private JsonNode entries(Group group) {
        String json = option(name(group));
        List<String> shorthands = spec.findOption(singular(group)).getValue();
        if (json == null && shorthands == null && group.required()) {
            throw new CommandLine.ParameterException(
                    spec.commandLine(), "Missing required option: '" + singular(group) + "=" + label(group) + "'");
        }
        if (json != null && shorthands != null) {
            throw new CommandLine.ParameterException(
                    spec.commandLine(), "give " + singular(group) + " or " + name(group) + ", not both");
        }
        if (shorthands != null) {
            return Json.MAPPER
                    .createArrayNode()
                    .addAll(shorthands.stream().map(text -> entry(group, text)).toList());
        }
        try {
            JsonNode entries = json == null ? NullNode.instance : Json.parse(name(group), json);
            // An empty or null value must not pass for a list that was left out, which means the whole order.
            return json == null || entries.isArray() ? entries : TextNode.valueOf(json);
        } catch (InvalidJsonException e) {
            throw new CommandLine.ParameterException(spec.commandLine(), requireNonNull(e.getMessage()));
        }
    }

    /** Splits from the right, since the first part is a name and may have colons of its own. */
    private ObjectNode entry(Group group, String text) {
        List<Member> parts = required(group.entry());
        ObjectNode entry = Json.object();
        String rest = text;
        for (int i = parts.size() - 1; i > 0; i--) {
            if (!rest.contains(":")) {
                throw new CommandLine.ParameterException(
                        spec.commandLine(), "write " + singular(group) + " as " + label(group) + ", not " + text);
            }
            entry.set(parts.get(i).name(), value(parts.get(i), rest.substring(rest.lastIndexOf(':') + 1)));
            rest = rest.substring(0, rest.lastIndexOf(':'));
        }
        return entry.set(parts.get(0).name(), value(parts.get(0), rest));
    }

    private static JsonNode value(Member member, @Nullable String text) {
        return text == null ? NullNode.instance : JsonEncoder.fromText(member, text);
    }

    private @Nullable String option(String name) {
        return spec.findOption(name).getValue();
    }

    private String example() {
        return "holdfast " + message.op() + " --data data"
                + required(message.body()).stream()
                        .map(member -> member instanceof Group group
                                ? " " + singular(group) + " " + shorthand(group, OperationCommand::example)
                                : " " + name(member) + " " + example(member))
                        .collect(joining());
    }

    private static String example(Member member) {
        if (member instanceof Scalar scalar && scalar.kind() == Scalar.Kind.ENUM) {
            return scalar.values().values().get(0).name();
        }
        return EXAMPLES.getOrDefault(member.name(), member instanceof Scalar ? "600" : member.name());
    }

    private static String label(Member member) {
        if (member instanceof Group group) {
            return shorthand(group, part -> part.name().toUpperCase(Locale.ROOT));
        }
        if (!(member instanceof Scalar scalar)) {
            return "NAME";
        }
        return switch (scalar.kind()) {
            case TIME -> "TIME";
            case ENUM -> String.join("|", names(scalar));
            default -> "N";
        };
    }

    private static List<String> names(Scalar scalar) {
        return scalar.values().values().stream()
                .map(io.holdfast.sbe.Enumeration.Value::name)
                .toList();
    }

    private static String shorthand(Group group, Function<Member, String> part) {
        return required(group.entry()).stream().map(part).collect(joining(":"));
    }

    private static List<Member> required(Block block) {
        return block.members().stream().filter(Member::required).toList();
    }

    private static String name(Member member) {
        return "--" + Message.hyphenated(member.name());
    }

    private static String singular(Group group) {
        return name(group).replaceFirst("s$", "");
    }

    private static String escaped(String description) {
        return description.replace("%", "%%");
    }
}
