package io.holdfast.gateway;

import io.holdfast.gateway.metrics.Traffic;
import io.netty.channel.EventLoop;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** All connections of one door, and the limits that they share. Owned by that door's event loop. */
public final class Connections {
    /** Strangers have nothing to keep but a hello or a head. */
    private static final int STRANGERS_DIVISOR = 4;

    private final GatewayLimits limits;
    private final Traffic traffic;
    private final Group known;
    private final Group strangers;
    private final Set<Connection> waiting = new LinkedHashSet<>();

    // Requests outlive a connection that closes, so they are bounded apart from connections.
    private long bytesAtEngine;

    public Connections(GatewayLimits limits, Traffic traffic) {
        this.traffic = traffic;
        this.limits = limits;
        known = new Group(limits.maxBufferedBytes());
        strangers = new Group(limits.maxBufferedBytes() / STRANGERS_DIVISOR);
    }

    /** Connections that share a budget for their buffers, oldest first. */
    private static final class Group {
        final Set<Connection> members = new LinkedHashSet<>();
        final long maxBytes;
        long bytes;

        Group(long maxBytes) {
            this.maxBytes = maxBytes;
        }

        void buffered(long change) {
            bytes += change;
            while (change > 0 && bytes > maxBytes && !members.isEmpty()) {
                Collections.max(members, Comparator.comparingLong(Connection::bufferedBytes))
                        .drop("the server is short of buffer space, and it held the most");
            }
        }
    }

    void watchOn(EventLoop loop) {
        long everyMs = Math.max(limits.stallTimeout().toMillis() / 4, 1);
        var unused = loop.scheduleWithFixedDelay(this::dropStalled, everyMs, everyMs, TimeUnit.MILLISECONDS);
    }

    /** When the door is full the oldest stranger makes way, so that nobody without a token can keep others out. */
    boolean admit(Connection connection) {
        if (isFull() && !strangers.members.isEmpty()) {
            strangers.members.iterator().next().drop("the server is full, and it had shown no token");
        }
        boolean admitted = !isFull() && strangers.members.add(connection);
        traffic.connections(size());
        return admitted;
    }

    Traffic traffic() {
        return traffic;
    }

    private int size() {
        return known.members.size() + strangers.members.size();
    }

    private boolean isFull() {
        return size() >= limits.maxConnections();
    }

    void recognise(Connection connection) {
        if (strangers.members.remove(connection)) {
            known.members.add(connection);
            strangers.bytes -= connection.bufferedBytes();
            known.bytes += connection.bufferedBytes();
        }
    }

    boolean isStranger(Connection connection) {
        return strangers.members.contains(connection);
    }

    boolean isWaiting(Connection connection) {
        return waiting.contains(connection);
    }

    long stallNanos() {
        return limits.stallTimeout().toNanos();
    }

    /** The connection has given back its buffers. */
    void remove(Connection connection) {
        known.members.remove(connection);
        strangers.members.remove(connection);
        waiting.remove(connection);
        traffic.connections(size());
    }

    /**
     * Accounts for a change in one connection's buffers, and sheds the largest holders of its kind if they have too much.
     * Strangers have a budget of their own, so that neither kind can crowd out the other.
     */
    void buffered(Connection connection, long change) {
        if (change != 0) {
            (known.members.contains(connection) ? known : strangers).buffered(change);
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
        Stream.concat(known.members.stream(), strangers.members.stream())
                .toList()
                .forEach(Connection::dropIfStalled);
    }
}
