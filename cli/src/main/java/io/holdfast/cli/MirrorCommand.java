package io.holdfast.cli;

import io.holdfast.engine.store.StoreDirectory;
import io.holdfast.gateway.json.Json;
import io.holdfast.replay.mirror.Database;
import io.holdfast.replay.mirror.Mirror;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Keeps SQL tables equal to the ledger. */
@Command(
        name = "mirror",
        description =
                "Keeps ledger, balance and order tables in SQLite, PostgreSQL, MariaDB or MySQL, and goes on following the store.",
        footer = "%nExamples:%n  holdfast replay mirror --data data --jdbc jdbc:sqlite:books.db --once"
                + "%n  holdfast replay mirror --data data --jdbc 'jdbc:postgresql://db/shop?user=books'",
        sortOptions = false)
final class MirrorCommand implements Callable<Integer> {
    @Mixin
    private StoreOptions store = new StoreOptions();

    @Option(
            names = "--jdbc",
            required = true,
            paramLabel = "URL",
            description = "The database, which must exist unless it is SQLite's.")
    private String url = "";

    @Option(
            names = "--password-file",
            paramLabel = "FILE",
            description = "The file that holds the database's password. Default: the variable HOLDFAST_JDBC_PASSWORD.")
    private @Nullable Path passwordFile;

    @Option(names = "--once", description = "End when the tables have all that the store has now.")
    private boolean once;

    @Mixin
    private Printer printer = new Printer();

    @Override
    public Integer call() throws IOException, InterruptedException {
        Optional<String> password = passwordFile == null
                ? Optional.ofNullable(System.getenv("HOLDFAST_JDBC_PASSWORD"))
                : Files.readString(passwordFile).lines().findFirst();
        Mirror mirror = new Mirror(new Database(url, password), printer::note);
        Sources sources = new Sources(store, printer);
        if (once) {
            printer.print(Json.object().put("result", "OK").put("sequence", mirror.catchUp(sources.now())));
        } else {
            StoreDirectory.existing(store.data());
            mirror.follow(sources::look);
        }
        return 0;
    }
}
