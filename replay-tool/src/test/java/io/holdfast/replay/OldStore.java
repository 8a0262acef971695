package io.holdfast.replay;

import static org.assertj.core.api.Assertions.assertThat;

import io.holdfast.engine.HoldfastEngine;
import io.holdfast.journal.DurableFiles;
import io.holdfast.protocol.AccessTokens;
import io.holdfast.protocol.message.OrderLine;
import io.holdfast.protocol.message.Reserve;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.message.Role;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A closed store of four segments with one unit held in each, and snapshots at the ends of the second and third. */
record OldStore(Path root) {
    static final int HELD = 4;

    static OldStore in(Path root) throws IOException {
        for (int start = 0; start < HELD; start++) {
            try (HoldfastEngine shop = HoldfastEngine.open(root)) {
                shop.grantToken("web-shop", Role.CHECKOUT, AccessTokens.sha256("token"))
                        .value();
                shop.receive("delivery", "mug", 10).value();
                shop.reserve(Reserve.of("order-" + start, OrderLine.of("mug", 1))
                                .withHoldSeconds(86_400))
                        .value();
                if (start == 1 || start == 2) {
                    shop.snapshotAndWait();
                }
            }
        }
        return new OldStore(root);
    }

    Path segment(int index) throws IOException {
        return DurableFiles.list(root.resolve("journal")).get(index);
    }

    /** Spoils the record that reserves in a segment. */
    void damageSegment(int index) throws IOException {
        Path file = segment(index).resolve("19700101F.cq4");
        flip(file, Files.readString(file, StandardCharsets.ISO_8859_1).indexOf("order-" + index));
    }

    static void flip(Path file, long offset) throws IOException {
        try (RandomAccessFile bytes = new RandomAccessFile(file.toFile(), "rw")) {
            bytes.seek(offset);
            int old = bytes.read();
            bytes.seek(offset);
            bytes.write(~old);
        }
    }

    List<Path> files() throws IOException {
        try (Stream<Path> all = Files.walk(root)) {
            return all.filter(Files::isRegularFile).sorted().toList();
        }
    }

    Map<Path, Integer> contents() throws IOException {
        Map<Path, Integer> hashes = new HashMap<>();
        for (Path file : files()) {
            hashes.put(file, Arrays.hashCode(Files.readAllBytes(file)));
        }
        return hashes;
    }

    /** Checks that a store is sound, holds so many units, and sells nothing until it is resumed. */
    static void assertHaltedWith(Path store, long held) throws IOException {
        assertThat(Verifier.verify(store).problems()).isEmpty();
        try (HoldfastEngine shop = HoldfastEngine.open(store)) {
            assertThat(shop.getStock("mug").value().held()).isEqualTo(held);
            assertThat(shop.reserve("new", OrderLine.of("mug", 1)).result()).isEqualTo(Result.HALTED);
            shop.resume().value();
            assertThat(shop.reserve("new", OrderLine.of("mug", 1)).isOk()).isTrue();
        }
    }

    /** Copies every file, as {@code cp -r} does. While an engine has the store open, that is what a kill leaves. */
    OldStore copyTo(Path target) throws IOException {
        try (Stream<Path> all = Files.walk(root)) {
            for (Path path : all.toList()) {
                Files.copy(path, target.resolve(root.relativize(path)));
            }
        }
        return new OldStore(target);
    }
}
