package io.holdfast.gateway.console;

import io.netty.handler.codec.http.DefaultHttpHeaders;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaderValues;
import io.netty.handler.codec.http.HttpHeaders;
import io.netty.handler.codec.http.HttpRequest;
import java.nio.ByteBuffer;
import java.util.zip.CRC32C;

/** One of the console's files, with the headers that it is served under. */
public record ConsoleFile(ByteBuffer content, String type, String etag) {
    /** Only the console's own files run, they talk to this server alone, and the browser refuses to parse text as HTML. */
    private static final String POLICY = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
            + "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
            + "require-trusted-types-for 'script'; trusted-types 'none'";

    static ConsoleFile of(String name, byte[] content) {
        CRC32C checksum = new CRC32C();
        checksum.update(content);
        String type =
                switch (name.substring(name.lastIndexOf('.') + 1)) {
                    case "html" -> "text/html; charset=utf-8";
                    case "js" -> "text/javascript; charset=utf-8";
                    case "css" -> "text/css; charset=utf-8";
                    case "json" -> "application/json";
                    case "svg" -> "image/svg+xml";
                    default -> throw new IllegalStateException("no media type for " + name);
                };
        return new ConsoleFile(
                ByteBuffer.wrap(content), type, "\"%x-%x\"".formatted(content.length, checksum.getValue()));
    }

    /** Whether the browser has this version already. The header is a list, and a proxy may mark a tag as weak. */
    public boolean isCachedBy(HttpRequest request) {
        return request.headers().get(HttpHeaderNames.IF_NONE_MATCH, "").contains(etag);
    }

    /** The browser asks each time, so that an upgrade never mixes old files with new. */
    public HttpHeaders headers() {
        return new DefaultHttpHeaders()
                .set(HttpHeaderNames.CONTENT_TYPE, type)
                .set(HttpHeaderNames.ETAG, etag)
                .set(HttpHeaderNames.CACHE_CONTROL, HttpHeaderValues.NO_CACHE)
                .set(HttpHeaderNames.CONTENT_SECURITY_POLICY, POLICY)
                .set(HttpHeaderNames.X_FRAME_OPTIONS, "DENY")
                .set("cross-origin-resource-policy", "same-origin")
                .set("referrer-policy", "no-referrer");
    }
}
