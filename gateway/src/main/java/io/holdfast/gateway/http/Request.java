package io.holdfast.gateway.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import io.holdfast.gateway.json.Json;
import io.holdfast.protocol.codec.Frames;
import io.holdfast.protocol.codec.Output;
import io.holdfast.sbe.InvalidJsonException;
import io.holdfast.sbe.Message;
import io.netty.buffer.ByteBuf;
import io.netty.handler.codec.http.HttpResponseStatus;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;

/** A request that is arriving, or waiting for its turn. */
final class Request {
    private final Output body = new Output();
    private final boolean keepAlive;
    private Route route;
    private long length;

    Request(Route route, boolean keepAlive) {
        this.route = route;
        this.keepAlive = keepAlive;
    }

    Route route() {
        return route;
    }

    boolean keepAlive() {
        return keepAlive;
    }

    /** Of the body so far, whether or not it was kept. */
    long length() {
        return length;
    }

    int heldBytes() {
        return body.bytes().length;
    }

    void append(ByteBuf content) {
        int count = content.readableBytes();
        length += count;
        expect(length);
        if (route instanceof Route.Call) {
            int at = body.claim(count);
            content.readBytes(body.bytes(), at, count);
        }
    }

    /** Refuses a command whose body is, or will be, too long. */
    void expect(long bodyBytes) {
        if (bodyBytes > Frames.MAX_REQUEST_BYTES && route instanceof Route.Call) {
            route = new Route.Fixed(
                    Response.invalid(HttpResponseStatus.REQUEST_ENTITY_TOO_LARGE, "the body is larger than 1 MiB"));
            body.clearAndShrinkAbove(0);
        }
    }

    /** A write that has lost its body must not run: with no fields, a halt is of the whole store. */
    JsonNode fields(Message command) throws InvalidJsonException {
        if (body.length() == 0 && command.kind().equals("write")) {
            throw new InvalidJsonException("the body is empty; send a JSON object, which is {} for no fields");
        }
        try {
            String text = UTF_8.newDecoder()
                    .decode(ByteBuffer.wrap(body.bytes(), 0, body.length()))
                    .toString();
            JsonNode fields = text.isEmpty()
                    ? Json.object()
                    : Json.parse("the body", text.startsWith("\uFEFF") ? text.substring(1) : text);
            if (!fields.isObject()) {
                throw new InvalidJsonException("the body must be a JSON object");
            }
            return fields;
        } catch (CharacterCodingException e) {
            throw new InvalidJsonException("the body is not UTF-8");
        }
    }
}
