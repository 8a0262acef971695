package io.holdfast.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.util.HexFormat;

/** Tokens are random and long, so a plain SHA-256 is enough to store in their place. */
public final class AccessTokens {
    private AccessTokens() {}

    public static String generate() {
        byte[] random = new byte[24];
        new SecureRandom().nextBytes(random);
        return "hf_" + HexFormat.of().formatHex(random);
    }

    public static String sha256(String token) {
        return sha256(token.getBytes(UTF_8));
    }

    /** In lower-case hexadecimal. */
    public static String sha256(byte[] bytes) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every JVM has SHA-256", e);
        }
    }
}
