package io.holdfast.engine;

import static org.assertj.core.api.Assertions.assertThat;

import io.holdfast.protocol.Reply;
import io.holdfast.protocol.message.Adjust;
import io.holdfast.protocol.message.Mode;
import io.holdfast.protocol.message.OrderLine;
import io.holdfast.protocol.message.Receive;
import io.holdfast.protocol.message.Result;
import io.holdfast.protocol.message.SetPolicy;
import io.holdfast.protocol.message.Ship;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tuple;

/** A warehouse's news may arrive in any order. */
class LateNewsTest {
    /** What really happened at one second: signed units moved, or with 0 the warehouse reported what it then had. */
    private record Happening(int second, int units, int after) {}

    @Provide
    Arbitrary<List<Integer>> wishes() {
        return Arbitraries.frequencyOf(
                        Tuple.of(1, Arbitraries.just(0)),
                        Tuple.of(4, Arbitraries.integers().between(-30, 20)))
                .list()
                .ofMinSize(1)
                .ofMaxSize(25);
    }

    @Property(tries = 2000, seed = "5")
    void whateverTheOrderOnHandEndsAtTheTruth(@ForAll("wishes") List<Integer> wishes, @ForAll long shuffle) {
        List<Happening> news = new ArrayList<>();
        int truth = 0;
        for (int wish : wishes) {
            int units = Math.max(wish, -truth);
            truth += units;
            news.add(new Happening(news.size() + 1, units, truth));
        }
        Random random = new Random(shuffle);
        Collections.shuffle(news, random);
        // Some of it comes twice.
        news.addAll(List.copyOf(news.subList(0, random.nextInt(news.size()))));

        try (BareShop shop = new BareShop()) {
            shop.setPolicy(SetPolicy.of("mug").withMode(Mode.UNLIMITED)).value();
            shop.pass(Duration.ofSeconds(60));
            for (Happening happening : news) {
                assertThat(send(shop, happening).result()).isIn(Result.OK, Result.STALE_REPORT);
                shop.pass(Duration.ofMillis(random.nextInt(2)));
            }
            assertThat(shop.getStock("mug").value().onHand()).isEqualTo(truth);
        }
    }

    private static Reply<?> send(BareShop shop, Happening happening) {
        Instant time = TestShop.START.plusSeconds(happening.second());
        String id = "news-" + happening.second();
        if (happening.units() == 0) {
            return shop.report("mug", happening.after(), time);
        }
        if (happening.units() > 0) {
            return happening.second() % 2 == 0
                    ? shop.receive(Receive.of(id, "mug", happening.units()).withOccurredAt(time))
                    : shop.adjust(
                            Adjust.of(id, "mug", happening.units(), "found").withOccurredAt(time));
        }
        shop.reserve(id, OrderLine.of("mug", -happening.units())).value();
        shop.confirm(id).value();
        return shop.ship(Ship.of(id, id).withOccurredAt(time));
    }
}
