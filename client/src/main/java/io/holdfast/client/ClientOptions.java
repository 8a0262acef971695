package io.holdfast.client;

import io.holdfast.protocol.codec.Names;
import io.holdfast.protocol.codec.TextEncoder;
import io.netty.handler.ssl.JdkSslContext;
import io.netty.handler.ssl.SslContextBuilder;
import io.netty.handler.ssl.SslProvider;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import javax.net.ssl.SSLContext;

/**
 * Where a client connects, and how long it waits.
 *
 * @param address the server's binary port
 * @param token its access token
 * @param timeout how long a command may take, reconnecting and resending included
 * @param tls whom to trust, if the server speaks TLS
 */
public record ClientOptions(InetSocketAddress address, String token, Duration timeout, Optional<SSLContext> tls) {
    public ClientOptions {
        Names.check("token", new TextEncoder().encode("token", token));
        if (timeout.isNegative() || timeout.isZero()) {
            throw new IllegalArgumentException("timeout must be positive");
        }
    }

    /** Without TLS, and with a timeout of ten seconds. The host's name is looked up afresh for each connection. */
    public static ClientOptions of(String host, int port, String token) {
        return new ClientOptions(
                InetSocketAddress.createUnresolved(host, port), token, Duration.ofSeconds(10), Optional.empty());
    }

    public ClientOptions withTimeout(Duration value) {
        return new ClientOptions(address, token, value, tls);
    }

    /** With TLS, trusting the JVM's certificate authorities. The server's certificate must name the host. */
    public ClientOptions withTls() throws IOException {
        return withTls(SslContextBuilder.forClient());
    }

    /** With TLS, trusting only the certificates in a PEM file. The server's certificate must name the host. */
    public ClientOptions withTls(Path trustedCertificates) throws IOException {
        return withTls(SslContextBuilder.forClient().trustManager(trustedCertificates.toFile()));
    }

    public ClientOptions withTls(SSLContext context) {
        return new ClientOptions(address, token, timeout, Optional.of(context));
    }

    private ClientOptions withTls(SslContextBuilder builder) throws IOException {
        return withTls(((JdkSslContext) builder.sslProvider(SslProvider.JDK).build()).context());
    }

    /** Leaves the token out. */
    @Override
    public String toString() {
        return address.getHostString() + ":" + address.getPort();
    }
}
