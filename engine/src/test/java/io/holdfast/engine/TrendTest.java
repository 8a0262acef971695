package io.holdfast.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.holdfast.protocol.message.GetHistory;
import io.holdfast.protocol.message.GetTrend;
import io.holdfast.protocol.message.LedgerEntry;
import io.holdfast.protocol.message.OrderLine;
import io.holdfast.protocol.message.Receive;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.message.TrendPoint;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TrendTest {
    @TempDir
    Path directory;

    @Test
    void aShortLedgerGivesAPointForEachMomentAtWhichSomethingMoved() throws IOException {
        try (LedgerShop shop = new LedgerShop(directory)) {
            shop.setLocation("north").value();
            shop.receive("a", "mug", 10).value();
            shop.receive(Receive.of("b", "mug", 5).withLocation("north")).value();
            shop.pass(Duration.ofSeconds(10));
            shop.reserve("A", OrderLine.of("mug", 3)).value();
            shop.pass(Duration.ofSeconds(10));
            shop.confirm("A").value();
            shop.pass(Duration.ofSeconds(10));
            shop.ship("parcel", "A").value();
            Instant start = TestShop.START;

            assertThat(shop.getTrend("mug").value().points())
                    .extracting(TrendPoint::time, TrendPoint::onHand, TrendPoint::held, TrendPoint::committed)
                    .containsExactly(
                            tuple(start, 15L, 0L, 0L),
                            tuple(start.plusSeconds(10), 15L, 3L, 0L),
                            tuple(start.plusSeconds(20), 15L, 0L, 3L),
                            tuple(start.plusSeconds(30), 12L, 0L, 0L));
            assertThat(shop.getTrend(GetTrend.of("mug").withFrom(start.plusSeconds(25)))
                            .value()
                            .points())
                    .extracting(TrendPoint::time)
                    .containsExactly(start.plusSeconds(20), start.plusSeconds(30));
            assertThat(shop.getTrend(GetTrend.of("mug").withPoints(2)).value().points())
                    .extracting(TrendPoint::time)
                    .containsExactly(start, start.plusSeconds(30));
            assertThat(shop.getTrend("tea").result()).isEqualTo(Result.UNKNOWN_SKU);
        }
    }

    @Test
    void eachPointOfALongLedgerIsWhatItsEntriesAddUpTo() throws IOException {
        try (LedgerShop shop = new LedgerShop(directory)) {
            shop.setCampaign("flash").value();
            for (int round = 0; round < 45; round++) {
                shop.receive("delivery-" + round, "mug", 10 + round).value();
                shop.allocate("quota-" + round, "flash", "mug", 4).value();
                shop.reserve(
                                "order-" + round,
                                OrderLine.of("mug", 1 + round % 3).withCampaign("flash"))
                        .value();
                shop.confirm("order-" + round / 2).value();
                shop.chatter("noise-" + round + "-", 2100);
                shop.pass(Duration.ofSeconds(1));
            }
            List<LedgerEntry> ledger = shop.entries(GetHistory.of().withSku("mug"));
            Instant late = TestShop.START.plusSeconds(40);

            for (GetTrend query : List.of(
                    GetTrend.of("mug"),
                    GetTrend.of("mug").withPoints(12),
                    GetTrend.of("mug").withFrom(late))) {
                List<TrendPoint> points = shop.getTrend(query).value().points();

                assertThat(points)
                        .hasSizeBetween(5, query.points() == null ? 45 : 12)
                        .isSortedAccordingTo(Comparator.comparing(TrendPoint::time));
                assertThat(points.get(0).time()).isEqualTo(query.from() == null ? TestShop.START : late);
                assertThat(points.get(points.size() - 1).sequence())
                        .isEqualTo(ledger.get(ledger.size() - 1).sequence());
                assertThat(points)
                        .allSatisfy(point -> assertThat(List.of(point.onHand(), point.held(), point.committed()))
                                .isEqualTo(Stream.of("onHand", "held", "committed")
                                        .map(fact -> sum(ledger, fact, point.sequence()))
                                        .toList()));
            }
        }
    }

    private static long sum(List<LedgerEntry> ledger, String fact, long sequence) {
        return ledger.stream()
                .filter(entry -> entry.sequence() <= sequence && fact.equals(entry.fact()))
                .mapToLong(entry -> entry.after() - entry.before())
                .sum();
    }
}
