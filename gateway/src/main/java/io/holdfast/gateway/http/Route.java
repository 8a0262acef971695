package io.holdfast.gateway.http;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.holdfast.protocol.codec.Text;
import io.holdfast.protocol.pipeline.Backend;
import io.holdfast.sbe.InvalidJsonException;
import io.holdfast.sbe.Message;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** What a request's head asks for. */
sealed interface Route {
    /** An answer that needs nothing from the engine or the body. */
    record Fixed(Response response) implements Route {}

    /** A command, whose fields are in the query or else in the body. */
    record Call(Backend backend, Message command, Text credential, Optional<JsonNode> query) implements Route {}

    /** The change feed, with the fields of read-feed. */
    record Stream(Backend backend, Text credential, ObjectNode fields) implements Route {}

    /** A task, whose run has begun and must be closed. */
    record Work(TaskRun run) implements Route {}

    /** An answer that is made when its turn comes, and needs no body. */
    record Deferred(boolean showedToken, Source source) implements Route {}

    /** Hands over, from any thread, what the door's thread then makes its response with. */
    interface Source {
        void start(Consumer<Supplier<Response>> answer) throws InvalidJsonException;
    }
}
