package io.holdfast.gateway.http;

import io.holdfast.protocol.Holdfast;
import io.holdfast.protocol.message.Role;
import io.netty.handler.codec.http.HttpMethod;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Work at {@code /v1/<name>} that is too long, or has too large a body or reply, to be a command.
 *
 * @param roles who may ask for it
 * @param atOnce how many may be arriving, running or being answered; the next is refused
 * @param maxBodyBytes the most that its POST may send, or 0 if it is asked for by GET
 * @param replyType the media type of what it writes
 * @param parameters all that its query may have
 */
public record Task(
        String name,
        String summary,
        Set<Role> roles,
        int atOnce,
        long maxBodyBytes,
        String replyType,
        List<Parameter> parameters,
        Work work) {
    public static final String JSON = "application/json";

    /** {@code type} is one of JSON Schema's. */
    public record Parameter(String name, String type, String description) {}

    /**
     * One request.
     *
     * @param caller the store under the request's own token
     * @param body a private file, which is deleted afterwards
     */
    public record Assignment(Holdfast caller, Map<String, String> parameters, Path body) {}

    /** Runs on a thread of its own, once the whole body has arrived. */
    public interface Work {
        /**
         * Returns false if the reply tells of a failure. If it throws, nothing that it wrote is sent: the answer to a
         * {@link RefusedException} is that refusal, and to an {@link IllegalArgumentException} it is INVALID.
         */
        boolean run(Assignment assignment, OutputStream reply) throws IOException;
    }

    HttpMethod method() {
        return maxBodyBytes == 0 ? HttpMethod.GET : HttpMethod.POST;
    }
}
