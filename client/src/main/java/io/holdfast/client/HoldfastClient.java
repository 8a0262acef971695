package io.holdfast.client;

import static java.util.Objects.requireNonNull;

import io.holdfast.protocol.PipelinedHoldfast;
import io.holdfast.protocol.message.Result;
import java.io.IOException;
import java.util.concurrent.CompletionException;

/**
 * One connection to a Holdfast server, to be shared by all threads.
 *
 * <pre>{@code
 * try (Holdfast shop = HoldfastClient.connect("localhost", 7411, token)) {
 *     Reply<Reservation> reply = shop.reserve("order-1", OrderLine.of("mug", 2));
 * }
 * }</pre>
 *
 * Concurrent calls travel together. If the connection breaks, the client reconnects and resends what was unanswered. A
 * write that is still unanswered at its timeout is {@link Result#OUTCOME_UNKNOWN}; one that was never sent, and any
 * read, is {@link Result#UNAVAILABLE}.
 */
public final class HoldfastClient extends PipelinedHoldfast {
    private HoldfastClient(Session session) {
        super(session);
    }

    public static HoldfastClient connect(String host, int port, String token) throws IOException {
        return connect(ClientOptions.of(host, port, token));
    }

    /** Connects, or throws if the server cannot be reached or refuses the token. */
    public static HoldfastClient connect(ClientOptions options) throws IOException {
        Session session = new Session(options);
        try {
            session.open().join();
            return new HoldfastClient(session);
        } catch (CompletionException e) {
            session.close();
            throw new IOException(requireNonNull(e.getCause()).getMessage(), e.getCause());
        }
    }
}
