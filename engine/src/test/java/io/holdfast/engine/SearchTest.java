package io.holdfast.engine;

import static org.assertj.core.api.Assertions.assertThat;

import io.holdfast.protocol.Operations;
import io.holdfast.protocol.message.ListStock;
import io.holdfast.protocol.message.StockPage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SearchTest {
    private static List<List<String>> pages(Operations shop, String part, int limit) {
        List<List<String>> pages = new ArrayList<>();
        ListStock query = ListStock.of().withSearch(part).withLimit(limit);
        for (StockPage page = shop.listStock(query).value();
                ;
                page = shop.listStock(query.withCursor(page.cursor())).value()) {
            pages.add(page.stock().stream().map(each -> each.sku()).toList());
            if (page.cursor() == null) {
                return pages;
            }
        }
    }

    private static String anyName(Random random, int longest) {
        return random.ints(1 + random.nextInt(longest), 0, 10)
                .mapToObj(i -> "aAbZz@[杯é-".substring(i, i + 1))
                .collect(Collectors.joining());
    }

    @Test
    void theExactNameComesFirstAndOnlyOnce() {
        try (BareShop shop = new BareShop()) {
            Stream.of("red-MUG", "tea", "Mug-lid", "MUG", "mug", "É", "TEA-POT", "POT")
                    .forEach(sku -> shop.receive(sku, sku, 1).value());

            assertThat(pages(shop, "mug", 1))
                    .containsExactly(List.of("mug"), List.of("red-MUG"), List.of("Mug-lid"), List.of("MUG"));
            assertThat(pages(shop, "MUG", 9)).containsExactly(List.of("MUG", "red-MUG", "Mug-lid", "mug"));
            assertThat(pages(shop, "Pot", 9)).containsExactly(List.of("POT", "TEA-POT"));
            assertThat(pages(shop, "é", 9)).containsExactly(List.of());
            assertThat(shop.listStock(ListStock.of().withSearch("a").withCursor(Integer.MAX_VALUE))
                            .value()
                            .stock())
                    .isEmpty();
        }
    }

    @Test
    void itFindsWhatAPlainComparisonDoesAlsoAfterARestart(@TempDir Path directory) throws IOException {
        Random random = new Random(1);
        List<String> names =
                Stream.generate(() -> anyName(random, 30)).distinct().limit(400).toList();
        try (TestShop shop = new TestShop(directory, EngineOptions.defaults().withDurability(Durability.OS))) {
            for (String name : names) {
                shop.receive(name, name, 1).value();
                if (name.equals(names.get(200))) {
                    shop.engine().snapshotAndWait();
                }
            }
            shop.restart();

            for (int i = 0; i < 200; i++) {
                String part = anyName(random, 4);
                assertThat(pages(shop, part, 1 + random.nextInt(60)).stream()
                                .flatMap(List::stream)
                                .sorted()
                                .toList())
                        .as(part)
                        .isEqualTo(names.stream()
                                .filter(name -> name.toLowerCase(Locale.ROOT).contains(part.toLowerCase(Locale.ROOT)))
                                .sorted()
                                .toList());
            }
        }
    }

    @Test
    void aCostlySearchComesInSlicesAndACheapOneAtOnce() {
        try (BareShop shop = new BareShop()) {
            IntStream.range(0, 3000)
                    .forEach(i -> shop.receive("for-" + i, "a".repeat(100) + "-" + i, 1)
                            .value());

            shop.receive("last", "a".repeat(102), 1).value();

            assertThat(pages(shop, "a".repeat(101), 10))
                    .hasSizeGreaterThan(1)
                    .last()
                    .isEqualTo(List.of("a".repeat(102)));
            assertThat(pages(shop, "teapot", 10)).containsExactly(List.of());
        }
    }
}
