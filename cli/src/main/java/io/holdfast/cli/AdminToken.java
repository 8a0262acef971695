package io.holdfast.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.holdfast.engine.HoldfastEngine;
import io.holdfast.journal.DurableFiles;
import io.holdfast.protocol.AccessTokens;
import io.holdfast.protocol.message.Role;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** The token in a store's {@code admin.token}, which only the directory's owner can read. */
final class AdminToken {
    private static final String NAME = "admin";

    private AdminToken() {}

    static Path file(Path data) {
        return data.resolve("admin.token");
    }

    /** Makes a new one if the file is missing or its token is not let in, so that the owner is never locked out. */
    static void ensure(Path data, HoldfastEngine engine) throws IOException {
        Path file = file(data);
        if (!Files.exists(file)
                || !engine.backend()
                        .admits(AccessTokens.sha256(Files.readString(file, StandardCharsets.ISO_8859_1)
                                .strip()))) {
            engine.revokeToken(NAME);
            DurableFiles.REAL.replace(file, (engine.createToken(NAME, Role.ADMIN) + "\n").getBytes(UTF_8));
        }
    }
}
