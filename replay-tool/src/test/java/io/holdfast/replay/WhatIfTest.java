package io.holdfast.replay;

import static io.holdfast.replay.ClockedShop.lines;
import static io.holdfast.replay.ClockedShop.minute;
import static org.assertj.core.api.Assertions.assertThat;

import io.holdfast.protocol.message.Adjust;
import io.holdfast.protocol.message.OrderLine;
import io.holdfast.protocol.message.OrderState;
import io.holdfast.protocol.message.Ship;
import io.holdfast.replay.books.Scope;
import io.holdfast.replay.books.Statement;
import io.holdfast.replay.playback.Listing;
import io.holdfast.replay.playback.Period;
import io.holdfast.replay.whatif.Question;
import io.holdfast.replay.whatif.WhatIf;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Rows are: limit, hold, paid, short, late payments, and the extra units, sales, refunds, coupons, net sales and margin. */
class WhatIfTest {
    private static final Period ALWAYS = new Period(Optional.empty(), Optional.empty());
    private static final OrderLine MUG = OrderLine.of("mug", 1).withPrice(2000).withMargin(500);

    @TempDir
    Path root;

    /** Ten mugs sell at once and are paid a minute later, and thirty more buyers are refused. */
    private static void sellOut(ClockedShop shop) {
        shop.receive("first", "mug", 10).value();
        shop.passMinutes(1);
        IntStream.range(0, 40).forEach(i -> shop.reserve("o" + i, MUG));
        shop.passMinutes(1);
        IntStream.range(0, 10).forEach(i -> shop.confirm("o" + i).value());
        IntStream.range(0, 5).forEach(i -> shop.call(Ship.of("s" + i, "o" + i)).value());
    }

    private static Question limits(Period period, int newBuyerPercent, int restockPercent, Long... limits) {
        return new Question(period, List.of(), List.of(limits), List.of(), newBuyerPercent, restockPercent, 7, 0);
    }

    @Test
    void anOverdraftPaysAsFarAsTheRestockCoversIt() throws IOException {
        try (ClockedShop shop = new ClockedShop(root)) {
            sellOut(shop);
            shop.passMinutes(24 * 60);
            shop.receive("second", "mug", 8).value();
            shop.reserve("next-day", MUG).value();
            Period sale = new Period(minute(1), minute(60));

            assertThat(lines(WhatIf.answer(shop.source(), limits(sale, 100, 0, 5L, 20L, 1000L))))
                    .containsExactly(
                            "as it was as it was 10 0 0 0 0 0 0 0 0",
                            "5 as it was 15 0 0 5 10000 0 0 10000 2500",
                            "20 as it was 30 12 0 20 40000 24000 24000 -8000 -20000",
                            "1000 as it was 40 22 0 30 60000 44000 44000 -28000 -40000");
            assertThat(lines(WhatIf.answer(shop.source(), limits(sale, 40, 50, 1000L))))
                    .contains("1000 as it was 22 2 0 12 24000 4000 4000 16000 1000");
        }
    }

    @Test
    void aShorterHoldSellsWhatWasIdleAndTurnsSlowPayersAway() throws IOException {
        try (ClockedShop shop = new ClockedShop(root)) {
            shop.receive("first", "mug", 4).value();
            List.of("quick-1", "quick-2", "idle", "slow")
                    .forEach(order -> shop.reserve(order, MUG).value());
            shop.passMinutes(1);
            List.of("quick-1", "quick-2").forEach(order -> shop.confirm(order).value());
            shop.passMinutes(5);
            IntStream.range(0, 5).forEach(i -> shop.reserve("refused-" + i, MUG));
            shop.passMinutes(2);
            shop.confirm("slow").value();
            shop.passMinutes(60);

            Listing answer = WhatIf.answer(
                    shop.source(), new Question(ALWAYS, List.of("mug"), List.of(), List.of(300, 900), 100, 0, 7, 0));

            assertThat(answer.rows()).map(row -> row.get(4)).as("late payments").containsExactly(0L, 1L, 0L);
            assertThat(lines(answer).get(2)).isEqualTo("as it was 900 3 0 0 0 0 0 0 0 0");
            assertThat(answer.summary().get("assumptions").toString()).contains("like 4 recorded ones, of whom 3 paid");
        }
    }

    @Test
    void aLossIsCompensatedByTheRulesOfEachTrial() throws IOException {
        try (ClockedShop shop = new ClockedShop(root)) {
            sellOut(shop);
            shop.call(Adjust.of("loss", "mug", -3, "broken")).value();
            IntStream.range(0, 120).forEach(step -> shop.pass(Duration.ofSeconds(10)));
            assertThat(shop.getOrder("o9").value().state()).isEqualTo(OrderState.CANCELLED);

            assertThat(lines(WhatIf.answer(shop.source(), limits(ALWAYS, 100, 100, 4L))))
                    .containsExactly(
                            "as it was as it was 10 3 0 0 0 0 0 0 0", "4 as it was 14 3 0 4 8000 0 0 8000 2000");
        }
    }

    /** With no refused demand let in, the run as it was must sell exactly what was sold. */
    @Test
    void aBusyShopRunsAgainAsItWas() throws IOException {
        for (int seed = 0; seed < 3; seed++) {
            try (ClockedShop shop = new ClockedShop(root.resolve("seed-" + seed))) {
                BusyShop.trade(shop, new Random(seed), 0, 1500);
                long paid = Statement.of(shop.source(), ALWAYS, Scope.of(Scope.By.SKU)).rows().stream()
                        .filter(row ->
                                List.of("CONFIRMED", "RECLAIMED", "CANCELLED").contains(row.get(1)))
                        .mapToLong(row -> (Long) row.get(4))
                        .sum();

                assertThat(WhatIf.answer(shop.source(), limits(ALWAYS, 0, 0, 0L))
                                .rows()
                                .get(0)
                                .get(2))
                        .isEqualTo(paid);
                assertThat(paid).isGreaterThan(100);
            }
        }
    }
}
