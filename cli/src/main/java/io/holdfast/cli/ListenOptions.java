package io.holdfast.cli;

import io.holdfast.gateway.Endpoint;
import io.holdfast.gateway.ServerCertificate;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say where a server listens. */
final class ListenOptions {
    private static final int MAX_PORT = 0xFFFF;

    @Option(
            names = "--port",
            paramLabel = "N",
            description = "The binary port, or 0 for any free one. Default: ${DEFAULT-VALUE}.")
    private int port = 7411;

    @Option(
            names = "--http-port",
            paramLabel = "N",
            description = "The HTTP port, or 0 for any free one. Default: the one after --port.")
    private @Nullable Integer httpPort;

    @Option(
            names = "--bind",
            paramLabel = "ADDRESS",
            description = "Where to listen, such as 0.0.0.0. Default: loopback. Any other needs TLS.")
    private InetAddress bind = InetAddress.getLoopbackAddress();

    @Option(
            names = "--tls-cert",
            paramLabel = "FILE",
            description = "A PEM certificate chain. Both doors then speak TLS alone.")
    private @Nullable Path certificate;

    @Option(names = "--tls-key", paramLabel = "FILE", description = "Its PEM private key, in PKCS#8.")
    private @Nullable Path key;

    @Option(
            names = "--allow-plaintext",
            // Picocli takes a bare flag for the opposite of its default, which a setting may have made true.
            arity = "0..1",
            fallbackValue = "true",
            paramLabel = "true|false",
            description = "Listen beyond loopback without TLS, on a network that you trust with tokens.")
    private boolean allowPlaintext;

    record Endpoints(Endpoint binary, Endpoint http) {}

    Endpoints resolve() throws IOException {
        if ((certificate == null) != (key == null)) {
            throw new IllegalArgumentException("--tls-cert and --tls-key go together");
        }
        Optional<ServerCertificate> tls = certificate == null || key == null
                ? Optional.empty()
                : Optional.of(ServerCertificate.read(certificate, key));
        int http = httpPort != null ? httpPort : port == 0 ? 0 : port + 1;
        if (http == port && port != 0) {
            throw new IllegalArgumentException("--port and --http-port must differ");
        }
        return new Endpoints(endpoint("--port", port, tls), endpoint("--http-port", http, tls));
    }

    private Endpoint endpoint(String option, int number, Optional<ServerCertificate> tls) {
        if (number < 0 || number > MAX_PORT) {
            throw new IllegalArgumentException(option + " must be from 0 to " + MAX_PORT);
        }
        return new Endpoint(new InetSocketAddress(bind, number), tls, allowPlaintext);
    }
}
