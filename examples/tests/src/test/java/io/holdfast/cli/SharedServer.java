package io.holdfast.cli;

import io.holdfast.client.HoldfastClient;
import io.holdfast.protocol.Holdfast;
import java.io.IOException;
import java.io.UncheckedIOException;

/** One server process for the tests that keep to SKUs of their own. It ends with this JVM. */
final class SharedServer {
    static final TemporaryServer SERVER;
    static final Holdfast ADMIN;

    static {
        try {
            SERVER = TemporaryServer.start();
            ADMIN = HoldfastClient.connect(SERVER.options());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private SharedServer() {}

    static String port() {
        return Integer.toString(SERVER.options().address().getPort());
    }
}
