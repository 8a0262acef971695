package io.holdfast.replay;

import static io.holdfast.replay.ClockedShop.lines;
import static io.holdfast.replay.ClockedShop.minute;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.holdfast.engine.HoldfastEngine;
import io.holdfast.protocol.Batch;
import io.holdfast.protocol.message.Receive;
import io.holdfast.replay.books.LiveStatement;
import io.holdfast.replay.books.Scope;
import io.holdfast.replay.books.Scope.By;
import io.holdfast.replay.books.Statement;
import io.holdfast.replay.playback.Listing;
import io.holdfast.replay.playback.Period;
import io.holdfast.replay.playback.Progress;
import io.holdfast.replay.playback.Source;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The statement from the index, against the one that replays the whole journal. */
@Timeout(120)
class LiveStatementTest {
    private static final Period ALWAYS = new Period(Optional.empty(), Optional.empty());

    @TempDir
    Path root;

    private static List<String> live(HoldfastEngine engine, Period period, Scope scope, boolean moved, int limit)
            throws IOException {
        Listing listing = new Listing("entries", List.of());
        try (LiveStatement statement = LiveStatement.open(engine, engine.ledger(), period, scope, moved)) {
            for (OptionalInt cursor = OptionalInt.of(0); cursor.isPresent(); ) {
                cursor = statement.read(cursor.getAsInt(), limit, listing::add);
            }
        }
        return lines(listing);
    }

    private static void receiveEach(ClockedShop shop, int skus, String delivery) {
        Batch batch = new Batch();
        IntStream.range(0, skus).forEach(sku -> batch.add(Receive.of(delivery + sku, "filler-" + sku, 1 + sku % 7)));
        shop.engine().call(batch);
    }

    @Test
    void anyPeriodAndScopeHasTheEntriesOfAReplay() throws IOException {
        Random random = new Random(7);
        try (ClockedShop shop = new ClockedShop(root)) {
            List<Instant> moments = new ArrayList<>();
            for (int round = 0; round < 12; round++) {
                BusyShop.trade(shop, random, round * 200, 200);
                moments.add(shop.now());
                // Blocks of the index then end at all sorts of places in the trade.
                for (int part = random.nextInt(12); part > 0; part--) {
                    receiveEach(shop, 150, round + "-" + part + "-");
                }
                moments.add(shop.now().plusMillis(1));
                shop.pass(Duration.ofSeconds(1));
            }
            assertThat(shop.getStatus().value().sequence()).isGreaterThan(10_000);
            for (int trial = 0; trial < 18; trial++) {
                int from = random.nextInt(moments.size() - 1);
                Instant to = moments.get(random.nextInt(from + 1, moments.size()));
                Period period =
                        new Period(Optional.of(moments.get(from)), trial % 4 == 0 ? Optional.empty() : Optional.of(to));
                By by = By.values()[trial % 3];
                Scope scope = new Scope(
                        by,
                        trial % 5 == 0 ? Optional.of("mug") : Optional.empty(),
                        by == By.SKU || random.nextBoolean()
                                ? Optional.empty()
                                : Optional.of(by == By.LOCATION ? "east" : "flash"));
                List<String> replayed = lines(Statement.of(shop.source(), period, scope));

                assertThat(live(shop.engine(), period, scope, false, 70))
                        .as("%s %s", period, scope)
                        .containsExactlyInAnyOrderElementsOf(replayed);
                assertThat(live(shop.engine(), period, scope, true, 70))
                        .as("%s %s", period, scope)
                        .containsExactlyInAnyOrderElementsOf(thatMoved(replayed));
            }
        }
    }

    private static List<String> thatMoved(List<String> lines) {
        List<String> kept = new ArrayList<>(lines);
        for (int i = kept.size() - 2; i >= 0; i--) {
            if (lines.get(i).contains(" OPENING ") && lines.get(i + 1).contains(" CLOSING ")) {
                kept.subList(i, i + 2).clear();
            }
        }
        return kept;
    }

    @Test
    void moreSkusThanABatchComeOnceEachAndOldestFirst() throws IOException {
        try (ClockedShop shop = new ClockedShop(root)) {
            receiveEach(shop, 33_000, "first-");
            shop.passMinutes(10);
            shop.receive("late", "filler-32999", 5).value();
            Period late = new Period(minute(5), Optional.empty());

            assertThat(live(shop.engine(), late, Scope.of(By.SKU), false, Integer.MAX_VALUE).stream()
                            .filter(line -> line.contains("OPENING"))
                            .toList())
                    .isEqualTo(IntStream.range(0, 33_000)
                            .mapToObj(sku -> "filler-" + sku + " OPENING " + (1 + sku % 7) + " 0 0 0 0 0 0 0")
                            .toList());
            assertThat(live(shop.engine(), late, Scope.of(By.SKU), true, 1))
                    .containsExactly(
                            "filler-32999 OPENING 2 0 0 0 0 0 0 0",
                            "filler-32999 RECEIVED 5 0 0 0 0 0 0 0",
                            "filler-32999 CLOSING 7 0 0 0 0 0 0 0");
        }
    }

    @Test
    void aRecoveredStoreOpensWithItsSnapshotAndKnowsNothingBefore() throws IOException {
        OldStore.in(root.resolve("old")).damageSegment(0);
        Rescue.of(root.resolve("old")).saveTo(root.resolve("new"), true);
        HoldfastEngine engine = HoldfastEngine.open(root.resolve("new"));
        try (engine) {
            assertThat(live(engine, ALWAYS, Scope.of(By.SKU), false, 10))
                    .startsWith("mug OPENING 10 2 0 0 0 0 0 0")
                    .isEqualTo(lines(Statement.of(
                            Source.beside(root.resolve("new"), engine, Progress.UNWATCHED), ALWAYS, Scope.of(By.SKU))));
            assertThatThrownBy(() -> live(
                            engine,
                            new Period(Optional.of(Instant.EPOCH), Optional.empty()),
                            Scope.of(By.SKU),
                            false,
                            10))
                    .hasMessageContaining("knows nothing before");
        }
        assertThatThrownBy(() -> engine.ledger().ask(0, index -> 0)).hasMessageContaining("has stopped");
    }
}
