package io.holdfast.client;

import io.holdfast.protocol.codec.Names;
import io.holdfast.protocol.codec.TextEncoder;
import java.net.InetSocketAddress;
import java.time.Duration;

/**
 * Where a client connects, and how long it waits.
 *
 * @param address the server's binary port
 * @param token its access token
 * @param timeout how long a command may take, reconnecting and resending included
 */
public record ClientOptions(InetSocketAddress address, String token, Duration timeout) {
    public ClientOptions {
        Names.check("token", new TextEncoder().encode("token", token));
        if (timeout.isNegative() || timeout.isZero()) {
            throw new IllegalArgumentException("timeout must be positive");
        }
    }

    /** With a timeout of ten seconds. The host's name is looked up afresh for each connection. */
    public static ClientOptions of(String host, int port, String token) {
        return new ClientOptions(InetSocketAddress.createUnresolved(host, port), token, Duration.ofSeconds(10));
    }

    public ClientOptions withTimeout(Duration value) {
        return new ClientOptions(address, token, value);
    }

    /** Leaves the token out. */
    @Override
    public String toString() {
        return address.getHostString() + ":" + address.getPort();
    }
}
