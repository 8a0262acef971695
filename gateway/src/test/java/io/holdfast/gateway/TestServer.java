package io.holdfast.gateway;

import io.holdfast.client.HoldfastClient;
import io.holdfast.engine.HoldfastEngine;
import io.holdfast.gateway.binary.BinaryDoor;
import io.holdfast.gateway.http.HttpDoor;
import io.holdfast.protocol.AccessTokens;
import io.holdfast.protocol.message.Role;
import java.io.IOException;
import java.nio.file.Path;

/** A real engine behind real doors, with a million mugs in stock. */
final class TestServer implements AutoCloseable {
    static final String TOKEN = "secret";

    private final HoldfastEngine engine;
    private final HttpDoor http;
    private final int port;

    TestServer(Path directory, int port, GatewayLimits limits) throws IOException {
        engine = HoldfastEngine.open(directory);
        engine.receive("delivery", "mug", 1_000_000).value();
        engine.grantToken("test", Role.ADMIN, AccessTokens.sha256(TOKEN)).value();
        http = HttpDoor.listen(Endpoint.loopback(0), limits);
        this.port = BinaryDoor.listen(engine.backend(), Endpoint.loopback(port), limits, http.binaryTraffic())
                .getPort();

        http.serve(engine.backend());
    }

    int httpPort() {
        return http.address().getPort();
    }

    HoldfastEngine engine() {
        return engine;
    }

    int port() {
        return port;
    }

    long held() {
        return engine.getStock("mug").value().held();
    }

    HoldfastClient connect() throws IOException {
        return HoldfastClient.connect("127.0.0.1", port, TOKEN);
    }

    @Override
    public void close() {
        engine.close();
        http.close();
    }
}
