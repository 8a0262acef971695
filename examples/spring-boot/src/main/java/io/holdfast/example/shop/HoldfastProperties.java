package io.holdfast.example.shop;

import io.holdfast.client.ClientOptions;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.util.Assert;

/** @param caFile switches on TLS, trusting the certificates in this PEM file */
@ConfigurationProperties("holdfast")
record HoldfastProperties(
        String host,
        int port,
        String token,
        Duration timeout,
        @Nullable Path caFile) {
    HoldfastProperties {
        Assert.hasText(token, "set holdfast.token, or HOLDFAST_TOKEN");
    }

    ClientOptions clientOptions() throws IOException {
        ClientOptions options = ClientOptions.of(host, port, token).withTimeout(timeout);
        return caFile == null ? options : options.withTls(caFile);
    }

    /** A record would print the token. */
    @Override
    public String toString() {
        return host + ":" + port;
    }
}
