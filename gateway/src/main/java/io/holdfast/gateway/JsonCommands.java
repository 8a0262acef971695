package io.holdfast.gateway;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.holdfast.protocol.codec.FrameSink;
import io.holdfast.protocol.codec.Frames;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.pipeline.Exchange;
import io.holdfast.protocol.pipeline.Pipeline;
import io.holdfast.protocol.wire.CommandViews;
import io.holdfast.sbe.InvalidJsonException;
import io.holdfast.sbe.JsonDecoder;
import io.holdfast.sbe.JsonEncoder;
import io.holdfast.sbe.Message;
import io.holdfast.sbe.Schema;
import java.nio.ByteBuffer;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;

/** Commands and replies as JSON, straight from the wire schema. Every door that speaks JSON uses this. */
public final class JsonCommands {
    private static final Schema SCHEMA = Schema.load(CommandViews.class.getPackageName());
    private static final Map<String, Message> BY_OP = SCHEMA.messagesOf("read", "write").stream()
            .collect(Collectors.toMap(Message::op, command -> command, (first, second) -> first, LinkedHashMap::new));

    private JsonCommands() {}

    public static Schema schema() {
        return SCHEMA;
    }

    public static Collection<Message> commands() {
        return BY_OP.values();
    }

    /** Sends one command and waits for its reply. Anything wrong with the command is a reply too. */
    public static ObjectNode call(Pipeline pipeline, String op, JsonNode fields) {
        Message command = BY_OP.get(op);
        if (command == null) {
            return invalid("unknown command \"" + op + "\"; the commands are " + String.join(", ", BY_OP.keySet()));
        }
        Call call = new Call();
        try {
            call.put(command, JsonEncoder.encode(command, fields));
        } catch (InvalidJsonException e) {
            return invalid(requireNonNull(e.getMessage()));
        }
        pipeline.send(call);
        call.answered.join();
        return call.reply();
    }

    public static ObjectNode invalid(String message) {
        return JsonNodeFactory.instance
                .objectNode()
                .put("result", Result.INVALID.name())
                .put("message", message);
    }

    private static final class Call extends Exchange {
        final CompletableFuture<Void> answered = new CompletableFuture<>();

        void put(Message command, byte[] body) throws InvalidJsonException {
            if (Frames.HEADER_LENGTH + body.length > Frames.MAX_REQUEST_BYTES) {
                throw new InvalidJsonException("the command is larger than 1 MiB");
            }
            FrameSink sink = new FrameSink(requests());
            int start = sink.begin(command.templateId(), command.body().length(), 0);
            requests().put(body, 0, body.length);
            sink.end(start);
        }

        ObjectNode reply() {
            byte[] bytes = replies().bytes();
            ByteBuffer body =
                    ByteBuffer.wrap(bytes, Frames.HEADER_LENGTH, replies().length() - Frames.HEADER_LENGTH);
            ObjectNode json = JsonDecoder.decode(SCHEMA.message(Frames.checkedTemplate(bytes, 0)), body);
            if (!Frames.isDuplicate(bytes, 0)) {
                json.remove("duplicate");
            }
            if (json.path("shortages").isEmpty()) {
                json.remove("shortages");
            }
            return json;
        }

        @Override
        public void complete() {
            answered.complete(null);
        }
    }
}
