package io.holdfast.cli;

import io.holdfast.client.ClientOptions;
import io.holdfast.client.HoldfastClient;
import io.holdfast.engine.store.StoreDirectory;
import io.holdfast.journal.DirectoryLock;
import io.holdfast.protocol.Holdfast;
import io.holdfast.protocol.RefusedException;
import io.holdfast.replay.playback.Progress;
import io.holdfast.replay.playback.Source;
import java.io.IOException;
import java.util.Optional;

/** Finds how far a store's journal may be read: to its end, or as far as its running server has acknowledged. */
final class Sources {
    private final StoreOptions store;
    private final Progress progress;
    private final Printer printer;
    private String lastFailure = "";
    private boolean everSeen;

    Sources(StoreOptions store, Printer printer) {
        this.store = store;
        this.printer = printer;
        progress = new ProgressNotes(printer);
    }

    Source now() throws IOException {
        Optional<ClientOptions> server = store.server();
        if (server.isEmpty()) {
            return Source.offline(store.data(), progress);
        }
        try (Holdfast engine = HoldfastClient.connect(server.get())) {
            return Source.beside(store.data(), engine, progress);
        }
    }

    /** For one who follows the store. Once it has been seen, or while its server starts, a failure is a reason to wait. */
    Optional<Source> look() throws IOException {
        try {
            Source source = now();
            everSeen = true;
            lastFailure = "";
            return Optional.of(source);
        } catch (IOException | RefusedException e) {
            StoreDirectory.existing(store.data());
            if (!everSeen
                    && (!DirectoryLock.isHeld(store.data())
                            || ServerFile.read(store.data()).isPresent())) {
                throw e;
            }
            String failure = String.valueOf(e.getMessage());
            if (!failure.equals(lastFailure)) {
                printer.note("Waiting, because " + failure);
            }
            lastFailure = failure;
            return Optional.empty();
        }
    }
}
