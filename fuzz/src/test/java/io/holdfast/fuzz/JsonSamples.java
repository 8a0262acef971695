package io.holdfast.fuzz;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.holdfast.gateway.json.Json;
import io.holdfast.gateway.json.JsonCall;
import io.holdfast.gateway.json.JsonCommands;
import io.holdfast.protocol.codec.Text;
import io.holdfast.sbe.Block;
import io.holdfast.sbe.Group;
import io.holdfast.sbe.InvalidJsonException;
import io.holdfast.sbe.Member;
import io.holdfast.sbe.Message;
import io.holdfast.sbe.Scalar;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Well-formed commands of every kind in the schema, over a few names and telling numbers, so that they meet. */
public final class JsonSamples {
    private static final List<Message> COMMANDS = List.copyOf(JsonCommands.commands());
    private static final List<String> NAMES = List.of("a", "b", "c", "main", "蓝牙耳机".repeat(10), "0".repeat(64));

    /** Gives a number from 0 up to, and not including, its argument. */
    private final IntUnaryOperator choose;

    private int keys;

    JsonSamples(IntUnaryOperator choose) {
        this.choose = choose;
    }

    /** One of each command. */
    public static Map<String, ObjectNode> all() {
        JsonSamples samples = new JsonSamples(bound -> 0);
        Map<String, ObjectNode> all = new LinkedHashMap<>();
        COMMANDS.forEach(command -> all.put(command.op(), samples.fields(command.body())));
        return all;
    }

    public static JsonCall call(String op, JsonNode fields) {
        try {
            return new JsonCall(JsonCommands.named(op), fields, Text.ABSENT, JsonCall::reply);
        } catch (InvalidJsonException e) {
            throw new AssertionError(e);
        }
    }

    JsonCall next() {
        Message command = COMMANDS.get(choose.applyAsInt(COMMANDS.size()));
        return call(command.op(), fields(command.body()));
    }

    private ObjectNode fields(Block block) {
        ObjectNode fields = Json.object();
        for (Member member : block.members()) {
            if (!member.required() && choose.applyAsInt(3) < 2) {
                continue;
            }
            if (member instanceof Group group) {
                ArrayNode entries = fields.putArray(group.name());
                IntStream.rangeClosed(0, choose.applyAsInt(4)).forEach(i -> entries.add(fields(group.entry())));
            } else if (member instanceof Scalar scalar) {
                put(scalar, fields);
            } else if (member.name().equals("key") && choose.applyAsInt(8) < 7) {
                fields.put("key", "key-" + keys++);
            } else {
                fields.put(member.name(), NAMES.get(choose.applyAsInt(NAMES.size())));
            }
        }
        return fields;
    }

    private void put(Scalar scalar, ObjectNode fields) {
        long[] numbers = {1, 2, 3, 5, 10, 60, 100, 3600, scalar.min(), scalar.max()};
        long number = Math.max(scalar.min(), Math.min(numbers[choose.applyAsInt(numbers.length)], scalar.max()));
        switch (scalar.kind()) {
            case FLAG -> fields.put(scalar.name(), choose.applyAsInt(2) == 0);
            case ENUM ->
                fields.put(
                        scalar.name(),
                        scalar.values()
                                .values()
                                .get(choose.applyAsInt(scalar.values().values().size()))
                                .name());
            case TIME ->
                fields.put(
                        scalar.name(),
                        Instant.ofEpochMilli(
                                        number == scalar.max() || number == 0
                                                ? number
                                                : InlineEngine.START_MS + 1000 * number)
                                .toString());
            default -> fields.put(scalar.name(), number);
        }
    }
}
