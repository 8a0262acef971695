package io.holdfast.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.holdfast.engine.HoldfastEngine;
import io.holdfast.journal.DurableFiles;
import io.holdfast.protocol.AccessTokens;
import io.holdfast.protocol.message.Role;
import io.holdfast.protocol.message.TokenSummary;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.stream.Collectors;
import org.slf4j.LoggerFactory;

/** The token in a store's {@code admin.token}, which only the directory's owner can read. */
final class AdminToken {
    private static final String NAME = "admin";

    private AdminToken() {}

    static Path file(Path data) {
        return data.resolve("admin.token");
    }

    /**
     * Makes a new one if the file is missing or its token is not let in, so that the owner is never locked out. It takes a
     * free name, because a token that has this one may be in use by someone else.
     */
    static void ensure(Path data, HoldfastEngine engine) throws IOException {
        Path file = file(data);
        if (Files.exists(file)
                && engine.backend()
                        .admits(AccessTokens.sha256(Files.readString(file, StandardCharsets.ISO_8859_1)
                                .strip()))) {
            return;
        }
        Set<String> taken = engine.listTokens().value().tokens().stream()
                .map(TokenSummary::name)
                .collect(Collectors.toSet());
        String name = NAME;
        for (int number = 2; taken.contains(name); number++) {
            name = NAME + "-" + number;
        }
        DurableFiles.REAL.replace(file, (engine.createToken(name, Role.ADMIN) + "\n").getBytes(UTF_8));
        if (!name.equals(NAME)) {
            LoggerFactory.getLogger(AdminToken.class)
                    .warn(
                            "{} has a new token, named {}. The one named {} still works; revoke it if it is lost.",
                            file,
                            name,
                            NAME);
        }
    }
}
