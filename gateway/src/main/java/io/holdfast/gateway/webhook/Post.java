package io.holdfast.gateway.webhook;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.holdfast.protocol.message.FeedEvent;
import java.net.ConnectException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.security.GeneralSecurityException;
import java.time.Duration;
import java.time.Instant;
import java.util.HexFormat;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import javax.net.ssl.SSLException;

/** One attempt to deliver one event. */
final class Post {
    private static final int TIMEOUT_SECONDS = 10;

    /** It follows no redirect and uses no proxy, so it speaks only to the address that was set. */
    private static final HttpClient CLIENT = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .followRedirects(HttpClient.Redirect.NEVER)
            .proxy(HttpClient.Builder.NO_PROXY)
            .connectTimeout(Duration.ofSeconds(TIMEOUT_SECONDS))
            .build();

    private final CompletableFuture<HttpResponse<Void>> response;

    /** Starts sending. */
    Post(Webhook to, FeedEvent event) {
        long seconds = Instant.now().getEpochSecond();
        HttpRequest request = HttpRequest.newBuilder(URI.create(to.url()))
                .header("Content-Type", "application/json")
                .header("User-Agent", "Holdfast")
                .header("Holdfast-Signature", "t=" + seconds + ",v1=" + sign(to.secret(), seconds + "." + event.json()))
                .POST(HttpRequest.BodyPublishers.ofString(event.json()))
                .build();
        response = CLIENT.sendAsync(request, HttpResponse.BodyHandlers.discarding());
    }

    /** Waits for the answer, and returns what is wrong with it, in words that repeat nothing of the receiver's. */
    Optional<String> fault() throws InterruptedException {
        try {
            int status = response.get(TIMEOUT_SECONDS, TimeUnit.SECONDS).statusCode();
            return status / 100 == 2
                    ? Optional.empty()
                    : Optional.of(
                            "it answered " + status + (status / 100 == 3 ? ", and redirects are not followed" : ""));
        } catch (TimeoutException | CancellationException e) {
            cancel();
            return Optional.of("it did not answer within " + TIMEOUT_SECONDS + " seconds");
        } catch (ExecutionException e) {
            return Optional.of(
                    e.getCause() instanceof SSLException
                            ? "TLS failed; its certificate must name the host, and be one that this JVM trusts"
                            : e.getCause() instanceof ConnectException
                                    ? "it cannot be reached"
                                    : "it closed the connection, or does not speak HTTP");
        }
    }

    void cancel() {
        response.cancel(true);
    }

    private static String sign(String secret, String message) {
        try {
            Mac mac = Mac.getInstance("HmacSHA256");
            mac.init(new SecretKeySpec(secret.getBytes(UTF_8), mac.getAlgorithm()));
            return HexFormat.of().formatHex(mac.doFinal(message.getBytes(UTF_8)));
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("every JVM has HMAC-SHA256", e);
        }
    }
}
