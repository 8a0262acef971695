package io.holdfast.gateway;

import io.netty.channel.EventLoop;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;

/** All connections of one door, and the limits that they share. Owned by that door's event loop. */
public final class Connections {
    private final GatewayLimits limits;
    private final Set<Connection> open = new LinkedHashSet<>();
    private final Set<Connection> strangers = new LinkedHashSet<>();
    private final Set<Connection> waiting = new LinkedHashSet<>();
    private long bufferedBytes;

    // Requests outlive a connection that closes, so they are bounded apart from connections.
    private long bytesAtEngine;

    public Connections(GatewayLimits limits) {
        this.limits = limits;
    }

    void watchOn(EventLoop loop) {
        long everyMs = Math.max(limits.stallTimeout().toMillis() / 4, 1);
        var unused = loop.scheduleWithFixedDelay(this::dropStalled, everyMs, everyMs, TimeUnit.MILLISECONDS);
    }

    /** When the door is full the oldest stranger makes way, so that nobody without a token can keep others out. */
    boolean admit(Connection connection) {
        if (open.size() >= limits.maxConnections() && !strangers.isEmpty()) {
            strangers.iterator().next().drop("the server is full, and it had shown no token");
        }
        return open.size() < limits.maxConnections() && open.add(connection) && strangers.add(connection);
    }

    void recognise(Connection connection) {
        strangers.remove(connection);
    }

    void remove(Connection connection) {
        open.remove(connection);
        strangers.remove(connection);
        waiting.remove(connection);
    }

    /** Accounts for a change in one connection's buffers, and sheds the largest holders if all have too much. */
    void buffered(long change) {
        bufferedBytes += change;
        while (change > 0 && bufferedBytes > limits.maxBufferedBytes() && !open.isEmpty()) {
            Collections.max(open, Comparator.comparingLong(Connection::bufferedBytes))
                    .drop("the server is short of buffer space, and it held the most");
        }
    }

    /** Whether the engine already has too much, in which case the connection is told when to proceed. */
    boolean makesWait(Connection connection) {
        boolean full = bytesAtEngine >= limits.maxBufferedBytes();
        if (full) {
            waiting.add(connection);
        }
        return full;
    }

    void enteredEngine(long bytes) {
        bytesAtEngine += bytes;
    }

    void leftEngine(long bytes) {
        bytesAtEngine -= bytes;
        while (!waiting.isEmpty() && bytesAtEngine < limits.maxBufferedBytes()) {
            Connection next = waiting.iterator().next();
            waiting.remove(next);
            next.proceed();
        }
    }

    private void dropStalled() {

        List.copyOf(open)
                .forEach(connection ->
                        connection.dropIfStalled(limits.stallTimeout().toNanos(), strangers.contains(connection)));
    }
}
