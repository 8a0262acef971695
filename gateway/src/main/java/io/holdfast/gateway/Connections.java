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
    private final Set<Connection> waiting = new LinkedHashSet<>();
    private long bufferedBytes;

    // A round outlives a connection that closes, so rounds are bounded apart from connections.
    private long bytesAtEngine;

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
        waiting.remove(connection);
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

    /** Whether the engine already has too much, in which case the connection is told when to proceed. */
    boolean makesWait(Connection connection) {
        boolean full = bytesAtEngine >= limits.maxBufferedBytes();
        if (full) {
            waiting.add(connection);
        }
        return full;
    }

    /** A round with the whole frames at the start of an inbox. */
    Round takeRound(Inbox inbox) {
        Round round = spareRounds.isEmpty() ? new Round() : spareRounds.pop();
        inbox.copyFrames(round.requests(), Round.MAX_BYTES);
        bytesAtEngine += round.requests().length();
        return round;
    }

    void giveBack(Round round) {
        bytesAtEngine -= round.requests().length();
        if (spareRounds.size() < POOLED_ROUNDS) {
            spareRounds.push(round.cleared());
        }
        while (!waiting.isEmpty() && bytesAtEngine < limits.maxBufferedBytes()) {
            Connection next = waiting.iterator().next();
            waiting.remove(next);
            next.proceed();
        }
    }
}
