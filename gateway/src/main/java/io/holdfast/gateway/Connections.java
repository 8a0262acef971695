package io.holdfast.gateway;

import io.holdfast.protocol.pipeline.Backend;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** All connections of a door, and the limits that they share. Owned by the event loop. */
final class Connections {
    private static final int POOLED_ROUNDS = 64;

    private final Backend backend;
    private final AdminToken token;
    private final GatewayLimits limits;
    private final Set<Connection> open = new LinkedHashSet<>();
    private final Map<Long, Connection> byClient = new HashMap<>();
    private final ArrayDeque<Round> spareRounds = new ArrayDeque<>();
    private long bufferedBytes;

    Connections(Backend backend, AdminToken token, GatewayLimits limits) {
        this.backend = backend;
        this.token = token;
        this.limits = limits;
    }

    Backend backend() {
        return backend;
    }

    AdminToken token() {
        return token;
    }

    boolean admit(Connection connection) {
        return open.size() < limits.maxConnections() && open.add(connection);
    }

    /**
     * Makes a connection its client's only one, so that nothing still buffered on an older one can run after its own
     * resend. Returns false if this is the older one.
     */
    boolean fenceOlder(Connection connection) {
        Connection other = byClient.get(connection.client());
        if (other != null) {
            if (other.attempt() >= connection.attempt()) {
                return false;
            }
            other.drop("its client reconnected");
        }
        byClient.put(connection.client(), connection);
        return true;
    }

    void remove(Connection connection) {
        open.remove(connection);
        byClient.remove(connection.client(), connection);
    }

    /** Accounts for a change in one connection's buffers, and sheds the largest holders if all have too much. */
    void buffered(long change) {
        bufferedBytes += change;
        while (change > 0 && bufferedBytes > limits.maxBufferedBytes() && !open.isEmpty()) {
            Collections.max(open, Comparator.comparingLong(Connection::bufferedBytes))
                    .drop("the server is short of buffer space, and it held the most");
        }
    }

    void dropStalled() {
        long beforeNanos = System.nanoTime() - limits.stallTimeout().toNanos();
        List.copyOf(open).forEach(connection -> connection.dropIfStalledSince(beforeNanos));
    }

    Round takeRound() {
        Round round = spareRounds.poll();
        return round == null ? new Round() : round;
    }

    void giveBack(Round round) {
        if (spareRounds.size() < POOLED_ROUNDS) {
            spareRounds.push(round.cleared());
        }
    }
}
