package io.holdfast.gateway;

import java.time.Duration;

/**
 * What a server bears before it slows, refuses or drops a client.
 *
 * @param maxConnections further connections are refused
 * @param maxBufferedBytes for all connections' waiting requests and unread replies; past it the largest holder is dropped
 * @param stallTimeout for a client to say hello, to finish a frame, or to read some of its replies
 */
public record GatewayLimits(int maxConnections, long maxBufferedBytes, Duration stallTimeout) {
    public static final GatewayLimits DEFAULTS = new GatewayLimits(4096, 64L << 20, Duration.ofSeconds(10));
}
