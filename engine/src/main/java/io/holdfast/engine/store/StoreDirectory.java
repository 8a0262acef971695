package io.holdfast.engine.store;

import java.nio.file.Path;

/** Where a store keeps what. */
public record StoreDirectory(Path root) {
    public Path journal() {
        return root.resolve("journal");
    }

    public Path snapshots() {
        return root.resolve("snapshots");
    }
}
