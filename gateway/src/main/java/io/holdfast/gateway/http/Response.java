package io.holdfast.gateway.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.holdfast.gateway.console.ConsoleFile;
import io.holdfast.gateway.json.Json;
import io.holdfast.gateway.json.JsonCall;
import io.holdfast.protocol.message.Result;
import io.netty.handler.codec.http.DefaultHttpHeaders;
import io.netty.handler.codec.http.DefaultHttpResponse;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaderValues;
import io.netty.handler.codec.http.HttpHeaders;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpResponse;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpVersion;
import io.netty.handler.codec.http.TooLongHttpHeaderException;
import io.netty.handler.codec.http.TooLongHttpLineException;
import java.nio.ByteBuffer;

/** A status and a body, whose type is among the headers. */
record Response(HttpResponseStatus status, ByteBuffer body, HttpHeaders headers) {
    /** A body that no cache may keep. */
    static Response of(HttpResponseStatus status, CharSequence type, byte[] body) {
        return new Response(
                status,
                ByteBuffer.wrap(body),
                new DefaultHttpHeaders()
                        .set(HttpHeaderNames.CONTENT_TYPE, type)
                        .set(HttpHeaderNames.CACHE_CONTROL, HttpHeaderValues.NO_STORE));
    }

    static Response of(ConsoleFile file, HttpRequest request) {
        // The codec drops the body of a 304, as it does for HEAD.
        return new Response(
                file.isCachedBy(request) ? HttpResponseStatus.NOT_MODIFIED : HttpResponseStatus.OK,
                file.content(),
                file.headers());
    }

    static Response of(HttpResponseStatus status, JsonNode body) {
        return of(status, HttpHeaderValues.APPLICATION_JSON, (body + "\n").getBytes(UTF_8));
    }

    static Response refusal(Result result, String message) {
        return of(statusOf(result), Json.refusal(result, message));
    }

    /** For a fault that HTTP has a closer status for than 400. */
    static Response invalid(HttpResponseStatus status, String message) {
        return of(status, Json.refusal(Result.INVALID, message));
    }

    static Response malformed(Throwable cause) {
        if (cause instanceof TooLongHttpLineException) {
            return invalid(
                    HttpResponseStatus.REQUEST_URI_TOO_LONG, "the URL is longer than 8 KiB; send the fields by POST");
        }
        return cause instanceof TooLongHttpHeaderException
                ? invalid(HttpResponseStatus.REQUEST_HEADER_FIELDS_TOO_LARGE, "the headers are longer than 8 KiB")
                : refusal(Result.INVALID, "the request is not HTTP/1.1");
    }

    static Response reply(JsonCall call) {
        ObjectNode reply = call.reply();
        // WAITLISTED is how a reserve is accepted, and how a confirm is refused.
        return of(reply.has("message") ? statusOf(call.result()) : HttpResponseStatus.OK, reply);
    }

    /** Anyone may ask, so the answer says nothing else of the store. */
    static Response readiness(JsonCall status) {
        Result result = status.reply().path("diskFull").asBoolean() ? Result.DISK_FULL : status.result();
        return result == Result.OK
                ? of(HttpResponseStatus.OK, Json.object().put("result", "OK"))
                : refusal(result, result.description());
    }

    static HttpResponseStatus statusOf(Result result) {
        return switch (result) {
            case OK -> HttpResponseStatus.OK;
            case INVALID -> HttpResponseStatus.BAD_REQUEST;
            case UNAUTHENTICATED -> HttpResponseStatus.UNAUTHORIZED;
            case FORBIDDEN -> HttpResponseStatus.FORBIDDEN;
            case CAPACITY, DISK_FULL, UNAVAILABLE -> HttpResponseStatus.SERVICE_UNAVAILABLE;
            case OUTCOME_UNKNOWN -> HttpResponseStatus.INTERNAL_SERVER_ERROR;
            default ->
                result.name().startsWith("UNKNOWN_") ? HttpResponseStatus.NOT_FOUND : HttpResponseStatus.CONFLICT;
        };
    }

    /** The given headers outrank the usual ones. */
    HttpResponse head() {
        HttpResponse head = new DefaultHttpResponse(HttpVersion.HTTP_1_1, status);
        head.headers()
                .setInt(HttpHeaderNames.CONTENT_LENGTH, body.remaining())
                .set("x-content-type-options", "nosniff");
        if (status.equals(HttpResponseStatus.UNAUTHORIZED)) {
            head.headers().set(HttpHeaderNames.WWW_AUTHENTICATE, "Bearer");
        } else if (status.equals(HttpResponseStatus.METHOD_NOT_ALLOWED)) {
            head.headers().set(HttpHeaderNames.ALLOW, "POST");
        }
        head.headers().setAll(headers);
        return head;
    }
}
