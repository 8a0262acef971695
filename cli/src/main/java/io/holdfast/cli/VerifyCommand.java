package io.holdfast.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.holdfast.client.ClientOptions;
import io.holdfast.client.HoldfastClient;
import io.holdfast.gateway.json.Json;
import io.holdfast.protocol.Holdfast;
import io.holdfast.replay.Verification;
import io.holdfast.replay.Verifier;
import io.holdfast.replay.playback.Progress;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Checks a store. */
@Command(
        name = "verify",
        description =
                "Replays the whole journal, and checks it against the snapshots, the orders and, if a server is running, its live state.",
        footer = "%nExample:%n  holdfast replay verify --data data")
final class VerifyCommand implements Callable<Integer> {
    @Mixin
    private StoreOptions store = new StoreOptions();

    @Mixin
    private Printer printer = new Printer();

    @Override
    public Integer call() throws IOException {
        Optional<ClientOptions> server = store.server();
        Progress progress = new ProgressNotes(printer);
        long startNanos = System.nanoTime();
        Verification check = server.isPresent()
                ? against(store.data(), server.get(), progress)
                : Verifier.verify(store.data(), progress);
        long millis = (System.nanoTime() - startNanos) / 1_000_000;
        ObjectNode report = Json.object()
                .put("result", check.isSound() ? "OK" : "DAMAGED")
                .put("comparedWithLive", server.isPresent())
                .put("millis", millis);
        printer.print(report.setAll(Json.of(check)));
        return check.isSound() ? 0 : 1;
    }

    static Verification against(Path data, ClientOptions server) throws IOException {
        return against(data, server, Progress.UNWATCHED);
    }

    private static Verification against(Path data, ClientOptions server, Progress progress) throws IOException {
        try (Holdfast engine = HoldfastClient.connect(server)) {
            return Verifier.verifyAgainst(data, engine, progress);
        }
    }
}
