package io.holdfast.gateway.json;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.holdfast.protocol.codec.FrameSink;
import io.holdfast.protocol.codec.Frames;
import io.holdfast.protocol.codec.Text;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.pipeline.Exchange;
import io.holdfast.sbe.InvalidJsonException;
import io.holdfast.sbe.JsonDecoder;
import io.holdfast.sbe.JsonEncoder;
import io.holdfast.sbe.Message;
import java.nio.ByteBuffer;
import java.util.function.Consumer;

/** One command that came as JSON, and is answered as JSON. */
public final class JsonCall extends Exchange {
    private final Text credential;
    private final Consumer<JsonCall> whenAnswered;

    /** {@code whenAnswered} runs on the pipeline's thread, and should leave {@link #reply} to another. */
    public JsonCall(Message command, JsonNode fields, Text credential, Consumer<JsonCall> whenAnswered)
            throws InvalidJsonException {
        this.credential = credential;
        this.whenAnswered = whenAnswered;
        byte[] body = JsonEncoder.encode(command, fields);
        if (Frames.HEADER_LENGTH + body.length > Frames.MAX_REQUEST_BYTES) {
            throw new InvalidJsonException("the command is larger than 1 MiB");
        }
        FrameSink sink = new FrameSink(requests());
        int start = sink.begin(command.templateId(), command.body().length(), 0);
        requests().put(body, 0, body.length);
        sink.end(start);
    }

    public Result result() {
        return Frames.result(replies().bytes(), 0);
    }

    public ObjectNode reply() {
        byte[] bytes = replies().bytes();
        ByteBuffer body = ByteBuffer.wrap(bytes, Frames.HEADER_LENGTH, replies().length() - Frames.HEADER_LENGTH);
        ObjectNode json = JsonDecoder.decode(JsonCommands.reply(Frames.checkedTemplate(bytes, 0)), body);
        if (!Frames.isDuplicate(bytes, 0)) {
            json.remove("duplicate");
        }
        if (json.path("shortages").isEmpty()) {
            json.remove("shortages");
        }
        return json;
    }

    @Override
    public Text credential() {
        return credential;
    }

    @Override
    public void complete() {
        whenAnswered.accept(this);
    }
}
