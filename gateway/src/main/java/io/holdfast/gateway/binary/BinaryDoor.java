package io.holdfast.gateway.binary;

import io.holdfast.gateway.Connections;
import io.holdfast.gateway.Endpoint;
import io.holdfast.gateway.GatewayLimits;
import io.holdfast.gateway.metrics.Traffic;
import io.holdfast.protocol.pipeline.Backend;
import io.netty.channel.Channel;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;

/** The binary TCP door. It runs on its backend's thread, and closes when the backend does. */
public final class BinaryDoor {
    private static final int LARGEST_READ_BYTES = 128 << 10;
    private static final int POOLED_ROUNDS = 64;
    private static final int POOLED_BYTES = 8 << 20;

    private final Backend backend;
    private final Connections connections;
    private final Map<Long, BinaryConnection> byClient = new HashMap<>();
    private final ArrayDeque<Round> spareRounds = new ArrayDeque<>();
    private long spareBytes;

    BinaryDoor(Backend backend, GatewayLimits limits, Traffic traffic) {
        this.backend = backend;
        connections = new Connections(limits, traffic);
    }

    /** Starts listening, and returns the address. */
    public static InetSocketAddress listen(Backend backend, Endpoint endpoint, GatewayLimits limits, Traffic traffic)
            throws IOException {
        HostedEventLoop loop = new HostedEventLoop();
        BinaryDoor door = new BinaryDoor(backend, limits, traffic);
        backend.host(loop);
        return endpoint.listen(loop.netty(), door.connections, LARGEST_READ_BYTES, door::accept);
    }

    void accept(Channel channel) {
        channel.pipeline().addLast(new BinaryConnection(channel, connections, this));
    }

    Backend backend() {
        return backend;
    }

    /**
     * Makes a connection its client's only one, so that nothing still buffered on an older one can run after its own
     * resend. Returns false if this is the older one.
     */
    boolean fenceOlder(BinaryConnection connection) {
        BinaryConnection other = byClient.get(connection.client());
        if (other != null) {
            if (other.attempt() >= connection.attempt()) {
                return false;
            }
            other.drop("its client reconnected");
        }
        byClient.put(connection.client(), connection);
        return true;
    }

    void forget(BinaryConnection connection) {
        byClient.remove(connection.client(), connection);
    }

    Round takeRound() {
        if (spareRounds.isEmpty()) {
            return new Round();
        }
        spareBytes -= spareRounds.element().capacity();
        return spareRounds.pop();
    }

    void giveBack(Round round) {
        if (spareRounds.size() < POOLED_ROUNDS && spareBytes < POOLED_BYTES) {
            spareRounds.push(round.cleared());
            spareBytes += round.capacity();
        }
    }
}
