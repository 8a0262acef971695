package io.holdfast.engine;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.holdfast.journal.Disk;
import io.holdfast.journal.JournalArchive;
import io.holdfast.protocol.AccessTokens;
import io.holdfast.protocol.Batch;
import io.holdfast.protocol.ChangeFeed;
import io.holdfast.protocol.message.EventKind;
import io.holdfast.protocol.message.FeedEvent;
import io.holdfast.protocol.message.FeedPage;
import io.holdfast.protocol.message.Halt;
import io.holdfast.protocol.message.Mode;
import io.holdfast.protocol.message.OrderLine;
import io.holdfast.protocol.message.ReadFeed;
import io.holdfast.protocol.message.Reserve;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.message.Role;
import io.holdfast.protocol.message.SetLimit;
import io.holdfast.protocol.message.SetPolicy;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(90)
class FeedTest {
    private static final ReadFeed FROM_START = ReadFeed.of().withAfter(0);

    @TempDir
    Path directory;

    private static List<FeedEvent> drain(LedgerShop shop, ReadFeed query) throws InterruptedException {
        long end = shop.getStatus().value().sequence();
        List<FeedEvent> events = new ArrayList<>();
        for (ChangeFeed feed = shop.engine().follow(query); feed.cursor() < end; ) {
            events.addAll(feed.poll(Duration.ofMillis(30)));
        }
        return events;
    }

    @Test
    void eventsHaveNamesAndNoSecrets() throws Exception {
        try (LedgerShop shop = new LedgerShop(directory)) {
            shop.grantToken("till", Role.VIEWER, AccessTokens.sha256("x")).value();
            shop.receive("the-key", "杯子", 10).value();
            Stream.of("flash", "live").forEach(shop::setCampaign);
            shop.allocate("a", "flash", "杯子", 5).value();
            shop.transferQuota("t", "杯子", "flash", "live", 2).value();
            shop.setPolicy(SetPolicy.of("杯子").withMode(Mode.SOFT).withLimit(1).withCategory("china"))
                    .value();
            shop.setLimit(SetLimit.of("few").withCategory("china").withUnits(9)).value();
            shop.reserve(Reserve.of("A", OrderLine.of("杯子", 1).withCampaign("live"))
                            .withBuyer("ann"))
                    .value();

            List<String> json =
                    drain(shop, FROM_START).stream().map(FeedEvent::json).toList();

            assertThat(String.join("\n", json).replace('"', '\''))
                    .contains(
                            "'kind':'SettingChanged','data':{'setting':'HOLD_SECONDS','value':900}",
                            "'time':'2030-01-01T00:00:00Z','kind':'StockReceived','actor':'embedded','data':{'sku':'杯子','location':'main','quantity':10,'change':10}",
                            "{'campaign':'flash','name':'flash','autoTransfer':false}",
                            "{'sku':'杯子','from':'flash','to':'live','quantity':2,",
                            "{'sku':'杯子','mode':'SOFT','limit':1,'waitlist':false,'category':'china'}",
                            "{'piece':0,'limit':'few'}",
                            "'campaign':'live','pinned':false")
                    .doesNotContain(
                            AccessTokens.sha256("x"), "till", "the-key", "seed", "reply", "fingerprint", "'buyer'");
        }
    }

    @Test
    void itResumesAtAnyCursorAcrossRestartsAndArchives() throws Exception {
        try (LedgerShop shop = new LedgerShop(directory)) {
            shop.trade(4, 1500);
            shop.restart();
            shop.chatter("x", 30_000);
            shop.restart();
            List<FeedEvent> all = drain(shop, FROM_START.withLimit(1000));
            assertThat(all).extracting(FeedEvent::sequence).isSorted().doesNotHaveDuplicates();
            assertThat(all)
                    .filteredOn(event -> event.kind().equals("OrderReserved")
                            && event.order().startsWith("x"))
                    .hasSize(30_000);
            JournalArchive.upTo(directory.resolve("journal"), Long.MAX_VALUE, Optional.empty());
            shop.restart();

            assertThat(drain(shop, FROM_START.withLimit(133))).isEqualTo(all);
            new Random(1)
                    .ints(40, 0, all.size() - 1)
                    .forEach(i -> assertThat(shop.readFeed(FROM_START
                                            .withAfter(all.get(i).sequence())
                                            .withLimit(1))
                                    .value()
                                    .events())
                            .containsExactly(all.get(i + 1)));
            assertThat(drain(shop, FROM_START.withKinds(List.of(EventKind.of("UnitsMoved")))))
                    .isNotEmpty()
                    .isEqualTo(all.stream()
                            .filter(event -> event.kind().equals("UnitsMoved"))
                            .toList());
            assertThat(shop.readFeed(FROM_START.withAfter(1L << 40)).message())
                    .contains("beyond this store's last event");
            assertThat(shop.readFeed(FROM_START.withKinds(List.of(EventKind.of("KeyUsed"))))
                            .result())
                    .isEqualTo(Result.INVALID);
        }
    }

    @Test
    void theLargestOrderIsOneEvent() throws Exception {
        try (LedgerShop shop = new LedgerShop(directory)) {
            String sku = "\"".repeat(128);
            shop.receive("in", sku, 5000).value();
            ChangeFeed feed = shop.engine().follow(ReadFeed.of());
            shop.reserve("A", Collections.nCopies(2048, OrderLine.of(sku, 1))).value();

            JsonNode event = new ObjectMapper()
                    .readTree(feed.poll(Duration.ofSeconds(30)).get(0).json());
            assertThat(event.at("/data/pieces")).hasSize(2048);
            assertThat(event.at("/data/pieces/2047/sku").asText()).isEqualTo(sku);
        }
    }

    @Test
    void whatIsAcknowledgedButNotSyncedIsNotInIt() throws Exception {
        Semaphore syncs = new Semaphore(1);
        Disk slow = new Disk() {
            @Override
            public void force(FileChannel channel, Path file) {
                syncs.acquireUninterruptibly();
                syncs.release();
            }
        };
        try (LedgerShop shop = new LedgerShop(
                directory,
                EngineOptions.defaults().withDurability(Durability.OS).withDisk(slow))) {
            drain(shop, FROM_START);
            ChangeFeed feed = shop.engine().follow(ReadFeed.of());
            syncs.acquire();
            Batch batch = new Batch().add(Halt.of()).add(FROM_START.withAfter(feed.cursor()));
            CompletableFuture<Batch> answered = new CompletableFuture<>();
            shop.engine().submit(batch, answered::complete);
            // On a slow machine the sync may fall due first, and the read then rightly waits for it.
            boolean wasHeldBack = answered.thenApply(
                            done -> ((FeedPage) done.reply(1).value()).events().isEmpty())
                    .completeOnTimeout(true, 5, TimeUnit.SECONDS)
                    .join();
            syncs.release();

            assertThat(wasHeldBack).isTrue();
            assertThat(feed.poll(Duration.ofSeconds(30)))
                    .extracting(FeedEvent::kind)
                    .containsExactly("HaltChanged");
        }
    }
}
