package io.holdfast.gateway;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.holdfast.protocol.codec.Text;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Optional;

/** The token in a store's {@code admin.token}, which only the directory's owner can read. */
public final class AdminToken {
    private static final String FILE_NAME = "admin.token";
    private static final Text ACTOR = Text.of("admin");

    private final byte[] secret;

    public AdminToken(String token) {
        secret = token.getBytes(UTF_8);
    }

    public static Path file(Path dataDirectory) {
        return dataDirectory.resolve(FILE_NAME);
    }

    public static String generate() {
        byte[] random = new byte[24];
        new SecureRandom().nextBytes(random);
        return "hf_" + HexFormat.of().formatHex(random);
    }

    /** The name that the ledger gives the holder of a token, if it is right. */
    Optional<Text> actorOf(Text token) {
        byte[] offered = Arrays.copyOfRange(token.bytes(), token.offset(), token.offset() + token.length());
        return MessageDigest.isEqual(offered, secret) ? Optional.of(ACTOR) : Optional.empty();
    }
}
