package io.holdfast.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.holdfast.engine.model.CommandStream;
import io.holdfast.protocol.message.Halt;
import io.holdfast.protocol.message.HaltEntry;
import io.holdfast.protocol.message.HaltPage;
import io.holdfast.protocol.message.ListAlerts;
import io.holdfast.protocol.message.ListHalts;
import io.holdfast.protocol.message.ListIndicators;
import io.holdfast.protocol.message.ListSellOuts;
import io.holdfast.protocol.message.ListShelves;
import io.holdfast.protocol.message.OrderLine;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.message.Resume;
import io.holdfast.protocol.message.SellOut;
import io.holdfast.protocol.message.SellOutPage;
import io.holdfast.protocol.message.SetCampaign;
import io.holdfast.protocol.message.SetSettings;
import io.holdfast.protocol.message.Shelf;
import io.holdfast.protocol.message.Status;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The reads that rest on lists which are not stored must say what a look at every row would. */
class WatchlistsTest {
    private final Set<String> seen = new TreeSet<>();

    @Test
    void theyAgreeWithTheFullListsThroughRandomCommandsAndRestarts(@TempDir Path directory) throws IOException {
        for (int seed = 0; seed < 8; seed++) {
            Random random = new Random(seed);
            CommandStream commands = new CommandStream(random);
            try (TestShop shop = new TestShop(
                    directory.resolve("seed-" + seed), EngineOptions.defaults().withDurability(Durability.OS))) {
                shop.call(CommandStream.opening()).value();
                shop.setSettings(SetSettings.of().withIndicatorWindowSeconds(100 << seed % 4))
                        .value();
                for (int step = 1; step <= 700; step++) {
                    shop.call(commands.next(shop.now()));
                    shop.pass(Duration.ofMillis(random.nextInt(8) == 0 ? random.nextInt(6000) : 0));
                    if (step % 300 == 0) {
                        shop.engine().snapshotAndWait();
                        shop.restart();
                    }
                    compareCounts(shop);
                    compareSellOuts(shop, 100 << seed % 4);
                }
            }
        }

        assertThat(seen).containsExactly("alert", "case", "loss", "manual halt", "sell-out", "variance");
    }

    private void compareCounts(TestShop shop) {
        Status status = shop.getStatus().value();
        List<HaltEntry> halts = shop.listHalts().value().halts();
        List<Shelf> variances =
                shop.listShelves(ListShelves.of().withVariance(true)).value().shelves();

        if (!status.halted()) {
            assertThat(halts.stream().map(HaltEntry::sku).toList())
                    .isEqualTo(shop.listStock().value().stock().stream()
                            .filter(each -> each.halted())
                            .map(each -> each.sku())
                            .toList());
        }
        assertThat(variances)
                .isEqualTo(shop.listShelves().value().shelves().stream()
                        .filter(shelf -> shelf.variance() != null)
                        .toList());
        assertThat(List.of(status.haltedSkus(), status.openVariances(), status.openAlerts(), status.openCases()))
                .map(Long::intValue)
                .containsExactly(
                        halts.size(),
                        variances.size(),
                        shop.listAlerts(ListAlerts.of().withLimit(1000))
                                .value()
                                .alerts()
                                .size(),
                        shop.listCases().value().cases().size());
        note("loss", halts.stream().anyMatch(HaltEntry::loss));
        note("manual halt", halts.stream().anyMatch(HaltEntry::manual));
        note("variance", !variances.isEmpty());
        note("alert", status.openAlerts() > 0);
        note("case", status.openCases() > 0);
    }

    private void compareSellOuts(TestShop shop, int windowSeconds) {
        List<SellOut> expected = Stream.concat(
                        Stream.of(ListIndicators.of()),
                        shop.listCampaigns().value().campaigns().stream()
                                .filter(each -> each.open())
                                .map(each -> ListIndicators.of().withCampaign(each.campaign())))
                .flatMap(query -> shop.listIndicators(query).value().indicators().stream())
                .filter(each -> each.secondsToSellOut() != null && each.secondsToSellOut() < windowSeconds)
                .map(each -> new SellOut(
                        each.sku(), each.campaign(), each.unsoldUnits(), each.unitsPerHour(), each.secondsToSellOut()))
                .toList();

        assertThat(shop.listSellOuts().value().sellOuts())
                .containsExactlyInAnyOrderElementsOf(expected)
                .isSortedAccordingTo(Comparator.comparingLong(SellOut::secondsToSellOut));
        note("sell-out", !expected.isEmpty());
    }

    private void note(String corner, boolean reached) {
        if (reached) {
            seen.add(corner);
        }
    }

    private static void sell(BareShop shop, String sku, int stocked, int sold) {
        shop.receive("for-" + sku, sku, stocked).value();
        shop.reserve("of-" + sku, OrderLine.of(sku, sold)).value();
        shop.confirm("of-" + sku).value();
    }

    @Test
    void theSoonestSellOutComesFirstWithItsPace() {
        try (BareShop shop = new BareShop()) {
            sell(shop, "mug", 100, 20);
            sell(shop, "tea", 100, 50);
            sell(shop, "pot", 100_000, 10);
            sell(shop, "gone", 5, 5);
            shop.pass(Duration.ofMinutes(10));

            assertThat(shop.listSellOuts().value().sellOuts())
                    .containsExactly(new SellOut("tea", null, 50, 300, 600), new SellOut("mug", null, 80, 120, 2400));

            shop.adjust("flood", "pot", -99_989, "flood").value();

            assertThat(shop.listSellOuts(ListSellOuts.of().withLimit(1)).value())
                    .isEqualTo(new SellOutPage(null, 3, List.of(new SellOut("pot", null, 1, 60, 60))));
        }
    }

    @Test
    void aCampaignSellsOutByItsQuotaWhileItIsOpen() {
        try (BareShop shop = new BareShop()) {
            shop.receive("delivery", "mug", 100_000).value();
            shop.setCampaign(SetCampaign.of("flash").withEndsAt(shop.now().plusSeconds(600)))
                    .value();
            shop.allocate("quota", "flash", "mug", 50_000).value();
            shop.reserve("A", OrderLine.of("mug", 10).withCampaign("flash")).value();
            shop.confirm("A").value();
            assertThat(shop.listSellOuts().value().sellOuts()).isEmpty();

            shop.deallocate("less", "flash", "mug", 49_970).value();

            assertThat(shop.listSellOuts().value().sellOuts())
                    .containsExactly(new SellOut("mug", "flash", 20, 600, 120));
            shop.pass(Duration.ofMinutes(10));
            assertThat(shop.listSellOuts().value().sellOuts()).isEmpty();
        }
    }

    @Test
    void plentifulSkusAreNotLookedAtAndScarceOnesComeInParts() {
        try (BareShop shop = new BareShop()) {
            IntStream.range(0, 15_000).forEach(i -> sell(shop, "plenty-" + i, 1_000_000, 1));
            shop.halt(Halt.of().withSku("plenty-14999")).value();

            assertThat(shop.listSellOuts().value()).isEqualTo(new SellOutPage(null, 0, List.of()));
            assertThat(shop.listHalts().value())
                    .isEqualTo(new HaltPage(null, List.of(new HaltEntry("plenty-14999", true, false, false, false))));

            IntStream.range(0, 7000).forEach(i -> sell(shop, "scarce-" + i, 3, 1));
            SellOutPage first = shop.listSellOuts().value();
            SellOutPage rest = shop.listSellOuts(ListSellOuts.of().withCursor(first.cursor()))
                    .value();

            assertThat(first.count() + rest.count()).isEqualTo(7000);
            assertThat(rest.cursor()).isNull();
        }
    }

    @Test
    void haltsArePagedAndSayWhatTheyAre() {
        try (BareShop shop = new BareShop()) {
            IntStream.range(0, 200)
                    .forEach(i -> shop.receive("for-" + i, "sku-" + i, 1).value());
            IntStream.of(199, 62, 63, 64)
                    .forEach(i -> shop.halt(Halt.of().withSku("sku-" + i).withShipping(i == 63))
                            .value());
            shop.resume(Resume.of().withSku("sku-64")).value();
            HaltPage first = shop.listHalts(ListHalts.of().withLimit(2)).value();

            assertThat(first.halts())
                    .extracting(HaltEntry::sku, HaltEntry::shipping)
                    .containsExactly(tuple("sku-62", false), tuple("sku-63", true));
            assertThat(shop.listHalts(ListHalts.of().withCursor(first.cursor()))
                            .value()
                            .halts())
                    .extracting(HaltEntry::sku)
                    .containsExactly("sku-199");
            assertThat(shop.listHalts(ListHalts.of().withSku("sku-63")).value().halts())
                    .containsExactly(first.halts().get(1));
            assertThat(shop.listHalts(ListHalts.of().withSku("sku-64")).value().halts())
                    .isEmpty();
            assertThat(shop.listHalts(ListHalts.of().withSku("pot")).result()).isEqualTo(Result.UNKNOWN_SKU);
            assertThat(shop.listHalts(ListHalts.of().withCursor(Integer.MAX_VALUE))
                            .value()
                            .halts())
                    .isEmpty();
        }
    }
}
