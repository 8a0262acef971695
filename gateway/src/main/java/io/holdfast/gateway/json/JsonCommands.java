package io.holdfast.gateway.json;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.holdfast.protocol.codec.Text;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.pipeline.Pipeline;
import io.holdfast.protocol.wire.CommandViews;
import io.holdfast.sbe.InvalidJsonException;
import io.holdfast.sbe.Message;
import io.holdfast.sbe.Schema;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;

/** The commands of the wire schema, by the name that JSON and the command line give them. */
public final class JsonCommands {
    private static final Schema SCHEMA = Schema.load(CommandViews.class.getPackageName());
    private static final Map<String, Message> BY_OP = SCHEMA.messagesOf("read", "write").stream()
            .collect(Collectors.toMap(Message::op, command -> command, (first, second) -> first, LinkedHashMap::new));
    private static final Map<Integer, Message> REPLIES =
            SCHEMA.messagesOf("reply").stream().collect(Collectors.toMap(Message::templateId, reply -> reply));

    private JsonCommands() {}

    public static Schema schema() {
        return SCHEMA;
    }

    public static Collection<Message> commands() {
        return BY_OP.values();
    }

    public static Message named(String op) throws InvalidJsonException {
        Message command = BY_OP.get(op);
        if (command == null) {
            throw new InvalidJsonException(
                    "unknown command \"" + op + "\"; the commands are " + String.join(", ", BY_OP.keySet()));
        }
        return command;
    }

    /** Sends one command and waits for its reply. Anything wrong with the command is a reply too. */
    public static ObjectNode call(Pipeline pipeline, String op, JsonNode fields) {
        CompletableFuture<JsonCall> answered = new CompletableFuture<>();
        try {
            pipeline.send(new JsonCall(named(op), fields, Text.ABSENT, answered::complete));
        } catch (InvalidJsonException e) {
            return invalid(e);
        }
        return answered.join().reply();
    }

    public static ObjectNode invalid(InvalidJsonException e) {
        return Json.refusal(Result.INVALID, requireNonNull(e.getMessage()));
    }

    static Message reply(int templateId) {
        return requireNonNull(REPLIES.get(templateId));
    }
}
