package io.holdfast.gateway;

import io.holdfast.client.HoldfastClient;
import io.holdfast.engine.HoldfastEngine;
import java.io.IOException;
import java.nio.file.Path;

/** A real engine behind a real door, with a million mugs in stock. */
final class TestServer implements AutoCloseable {
    static final String TOKEN = "secret";

    private final HoldfastEngine engine;
    private final int port;

    TestServer(Path directory, int port, GatewayLimits limits) throws IOException {
        engine = HoldfastEngine.open(directory);
        engine.receive("delivery", "mug", 1_000_000).value();
        this.port = Gateway.listen(engine.backend(), port, new AdminToken(TOKEN), limits)
                .getPort();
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
    }
}
