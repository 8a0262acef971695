package io.holdfast.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.holdfast.engine.ledger.history.StoredHistory;
import io.holdfast.journal.DurableFiles;
import io.holdfast.journal.JournalArchive;
import io.holdfast.protocol.message.Account;
import io.holdfast.protocol.message.GetHistory;
import io.holdfast.protocol.message.GetStock;
import io.holdfast.protocol.message.LedgerEntry;
import io.holdfast.protocol.message.OrderLine;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.message.Stock;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;

@Timeout(90)
class HistoryTest {
    private static final GetHistory OF_A = GetHistory.of().withOrder("A");

    @TempDir
    Path directory;

    @Test
    void anOrdersEntriesSayWhoWhenWhyAndEachBalance() throws IOException {
        try (LedgerShop shop = new LedgerShop(directory)) {
            shop.receive("in", "mug", 10).value();
            shop.reserve("other", OrderLine.of("mug", 3)).value();
            shop.reserve("A", OrderLine.of("mug", 2)).value();
            shop.extend("more", "A", 1000).value();
            shop.pass(Duration.ofHours(1));
            shop.confirm("A").value();
            shop.ship("out", "A").value();
            shop.adjust("fix", "mug", -1, "dropped").value();

            assertThat(shop.entries(OF_A))
                    .extracting(
                            LedgerEntry::reason,
                            LedgerEntry::actor,
                            LedgerEntry::fact,
                            LedgerEntry::before,
                            LedgerEntry::after)
                    .containsExactly(
                            tuple("RESERVED", "embedded", "held", 3L, 5L),
                            tuple("EXTENDED", "embedded", null, null, null),
                            tuple("EXPIRED", null, "held", 2L, 0L),
                            tuple("RECLAIMED", "embedded", "committed", 0L, 2L),
                            tuple("SHIPPED", "embedded", "onHand", 10L, 8L),
                            tuple("SHIPPED", "embedded", "committed", 2L, 0L));
            LedgerEntry newest = shop.getHistory(GetHistory.of().withSku("mug").withNewestFirst(true))
                    .value()
                    .entries()
                    .get(0);
            assertThat(newest)
                    .isEqualTo(new LedgerEntry(
                            newest.sequence(),
                            shop.now(),
                            "embedded",
                            "ADJUSTED",
                            null,
                            "dropped",
                            "mug",
                            "main",
                            null,
                            -1L,
                            "onHand",
                            8L,
                            7L));
            assertThat(Stream.of(
                            GetHistory.of(),
                            OF_A.withSku("mug"),
                            OF_A.withOrder("a"),
                            GetHistory.of().withSku("Mug")))
                    .extracting(query -> shop.getHistory(query).result())
                    .containsExactly(Result.INVALID, Result.INVALID, Result.UNKNOWN_ORDER, Result.UNKNOWN_SKU);
        }
    }

    @Test
    void entriesChainUpToTheLiveBalancesHoweverTheyArePaged() throws IOException {
        try (LedgerShop shop = new LedgerShop(directory)) {
            List<String> orders = shop.trade(1, 6000);
            List<LedgerEntry> all = new ArrayList<>();
            for (String sku : List.of("mug", "tea")) {
                GetHistory query = GetHistory.of().withSku(sku);
                List<LedgerEntry> entries = shop.entries(query.withLimit(1000));
                assertChainsUpToLive(shop, sku, entries);
                assertThat(shop.entries(query.withLimit(37))).isEqualTo(entries);
                List<LedgerEntry> reversed = shop.entries(query.withLimit(41).withNewestFirst(true));
                Collections.reverse(reversed);
                assertThat(reversed).isEqualTo(entries);
                all.addAll(entries);
            }
            assertThat(directory.resolve("index")).isNotEmptyDirectory();
            Map<String, List<LedgerEntry>> byOrder = all.stream()
                    .filter(entry -> entry.order() != null && entry.fact() != null)
                    .collect(Collectors.groupingBy(LedgerEntry::order));
            assertThat(byOrder.size()).isGreaterThan(orders.size() / 4);
            byOrder.forEach((order, entries) -> assertThat(
                            shop.entries(OF_A.withOrder(order).withLimit(5)))
                    .filteredOn(entry -> entry.fact() != null)
                    .containsExactlyInAnyOrderElementsOf(entries));
        }
    }

    private static void assertChainsUpToLive(LedgerShop shop, String sku, List<LedgerEntry> entries) {
        Map<String, Long> balances = new HashMap<>();
        for (LedgerEntry entry :
                entries.stream().filter(entry -> entry.fact() != null).toList()) {
            String place = entry.fact().matches("quota.*|sold") ? entry.campaign() : entry.location();
            assertThat(entry.before()).as("%s", entry).isEqualTo(balances.getOrDefault(place + " " + entry.fact(), 0L));
            balances.put(place + " " + entry.fact(), entry.after());
        }
        for (String place : List.of("main", "north", "south")) {
            Stock live = shop.getStock(GetStock.of(sku).withLocation(place)).value();
            assertThat(Stream.of("onHand", "held", "committed", "watermark", "inspection"))
                    .extracting(fact -> balances.getOrDefault(place + " " + fact, 0L))
                    .containsExactly(live.onHand(), live.held(), live.committed(), live.watermark(), live.inspection());
        }
        if (sku.equals("tea")) {
            Account live = shop.getCampaign("flash", sku).value();
            assertThat(balances).containsEntry("flash quota", live.quota()).containsEntry("flash sold", live.sold());
        }
    }

    @ParameterizedTest
    @org.junit.jupiter.params.provider.ValueSource(
            strings = {"deleted", "zeroed", "cut", "flipped", "archived", "another's"})
    void theAnswerNeverDependsOnTheIndex(String fate, @TempDir Path other) throws IOException {
        try (LedgerShop shop = new LedgerShop(directory)) {
            shop.receive("in", "mug", 10).value();
            shop.reserve("A", OrderLine.of("mug", 2)).value();
            shop.chatter("x", 9000);
            shop.restart();
            shop.confirm("A").value();
            shop.chatter("y", 9000);
            GetHistory noise = GetHistory.of().withSku("noise").withNewestFirst(true);
            List<Object> expected =
                    List.of(shop.entries(OF_A), shop.getHistory(noise).value());
            assertThat(shop.entries(OF_A)).hasSize(3);
            shop.engine().snapshotAndWait();
            shop.restart();
            shop.close();
            harm(fate, other);
            shop.restart();
            assertThat(List.of(shop.entries(OF_A), shop.getHistory(noise).value()))
                    .isEqualTo(expected);
            shop.close();
            harm(fate, other);
            try (StoredHistory stored = new StoredHistory(directory)) {
                assertThat(stored.read(OF_A, left -> {}).entries()).isEqualTo(expected.get(0));
            }
        }
    }

    private void harm(String fate, Path other) throws IOException {
        Path index = directory.resolve("index");
        List<Path> runs = DurableFiles.list(index);
        assertThat(runs).hasSizeGreaterThan(4);
        byte[] bytes = Files.readAllBytes(runs.get(2));
        switch (fate) {
            case "deleted" -> Files.delete(runs.get(2));
            case "zeroed" -> Files.write(runs.get(2), new byte[bytes.length]);
            case "cut" -> Files.write(runs.get(2), Arrays.copyOf(bytes, 100));
            case "flipped" -> {
                IntStream.range(12 * 1024, bytes.length).forEach(at -> bytes[at] ^= 1);
                Files.write(runs.get(2), bytes);
            }
            case "archived" -> {
                JournalArchive.upTo(directory.resolve("journal"), Long.MAX_VALUE, Optional.of(other));
                assertThat(other).isNotEmptyDirectory();
                Files.delete(runs.get(1));
            }
            default -> {
                try (LedgerShop stranger = new LedgerShop(Files.createTempDirectory(other, "store"))) {
                    stranger.chatter("z", 9000);
                    stranger.entries(OF_A.withOrder("z1"));
                }
                DurableFiles.deleteTree(index);
                Path store = DurableFiles.list(other).get(0);
                Files.move(store.resolve("index"), index);
                DurableFiles.deleteTree(store);
            }
        }
    }

    @Test
    void aDamagedJournalFailsTheReadAndSparesTheEngine() throws IOException {
        try (LedgerShop shop = new LedgerShop(directory)) {
            shop.chatter("x", 10);
            shop.restart();
            shop.chatter("y", 10);
            shop.engine().snapshotAndWait();
            shop.close();
            DurableFiles.deleteTree(
                    DurableFiles.list(directory.resolve("journal")).get(0));
            shop.restart();

            assertThat(shop.getHistory(OF_A.withOrder("x1")).result()).isEqualTo(Result.UNAVAILABLE);
            assertThat(shop.confirm("x1").isOk()).isTrue();
        }
    }
}
