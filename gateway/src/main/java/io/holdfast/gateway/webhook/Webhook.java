package io.holdfast.gateway.webhook;

import io.holdfast.protocol.RefusedException;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.wire.SetWebhookView;
import io.netty.util.NetUtil;
import java.net.InetAddress;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where to post, and how far that has come.
 *
 * @param cursor all that is meant for it up to this sequence has been delivered
 */
record Webhook(String name, String url, String secret, long cursor) {
    private static final int MAX_URL_CHARS = 2000;
    private static final int MIN_SECRET_BYTES = 16;

    Webhook {
        Stream.of(name, url, secret).forEach(Objects::requireNonNull);
    }

    /**
     * What a command makes of a webhook, or of none.
     *
     * @throws RefusedException if it is invalid. The message never repeats the address, which may itself be a secret.
     */
    static Webhook set(@Nullable Webhook old, SetWebhookView command, long sequence) {
        require(
                old != null || !(command.address().isEmpty() || command.secret().isEmpty()),
                "a new webhook needs address and secret");
        require(
                command.secret().isEmpty() || command.secret().length() >= MIN_SECRET_BYTES,
                "secret must be at least " + MIN_SECRET_BYTES + " bytes long");
        require(command.afterOr(0) <= sequence, "after is beyond this store's last event, " + sequence);
        if (!command.address().isEmpty()) {
            check(command.address().toString(), command.allowPlaintextOr(false));
        }
        return new Webhook(
                command.name().toString(),
                old != null && command.address().isEmpty()
                        ? old.url
                        : command.address().toString(),
                old != null && command.secret().isEmpty()
                        ? old.secret
                        : command.secret().toString(),
                command.afterOr(old == null ? sequence : old.cursor));
    }

    Webhook at(long sequence) {
        return new Webhook(name, url, secret, sequence);
    }

    /** Leaves out the address and the secret. */
    @Override
    public String toString() {
        return "webhook \"" + name + "\"";
    }

    private static void check(String url, boolean allowsPlaintext) {
        require(url.length() <= MAX_URL_CHARS, "address is longer than " + MAX_URL_CHARS + " characters");
        URI uri;
        try {
            uri = new URI(url);
        } catch (URISyntaxException e) {
            throw new RefusedException(Result.INVALID, "address is malformed: " + e.getReason());
        }
        boolean plain = "http".equalsIgnoreCase(uri.getScheme());
        require(
                (plain || "https".equalsIgnoreCase(uri.getScheme()))
                        && uri.getHost() != null
                        && uri.getPort() != 0
                        && uri.getPort() <= 0xFFFF,
                "address must look like https://HOST/PATH");
        require(
                uri.getRawUserInfo() == null && uri.getRawFragment() == null,
                "address must have no user, password or fragment");
        InetAddress literal = NetUtil.createInetAddressFromIpAddressString(uri.getHost());
        boolean loopback = literal == null ? uri.getHost().equalsIgnoreCase("localhost") : literal.isLoopbackAddress();
        require(
                !plain || loopback || allowsPlaintext,
                "beyond loopback, events would cross the network unencrypted; use https, or give allowPlaintext");
    }

    private static void require(boolean condition, String fault) {
        if (!condition) {
            throw new RefusedException(Result.INVALID, fault);
        }
    }
}
