package io.holdfast.gateway;

import java.time.Duration;

/**
 * What each door bears before it slows, refuses or drops a client.
 *
 * @param maxConnections further connections are refused
 * @param maxBufferedBytes for the waiting requests and unread replies of all who have shown a token; past it the
 *     largest holder is dropped. The others share a quarter as much.
 * @param stallTimeout for a client to show its token, to finish a request, or to read some of its replies
 */
public record GatewayLimits(int maxConnections, long maxBufferedBytes, Duration stallTimeout) {
    /** The buffers follow the heap, since both doors fill theirs at once, and growing arrays are up to half empty. */
    public static final GatewayLimits DEFAULTS =
            new GatewayLimits(4096, Math.min(Runtime.getRuntime().maxMemory() / 16, 64L << 20), Duration.ofSeconds(10));
}
