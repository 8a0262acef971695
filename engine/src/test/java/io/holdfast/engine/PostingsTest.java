package io.holdfast.engine;

import static org.assertj.core.api.Assertions.assertThat;

import io.holdfast.engine.ledger.Fact;
import io.holdfast.engine.ledger.LedgerNames;
import io.holdfast.engine.ledger.Posting;
import io.holdfast.engine.ledger.Postings;
import io.holdfast.engine.ledger.Reason;
import io.holdfast.engine.model.CommandStream;
import io.holdfast.engine.state.State;
import io.holdfast.engine.store.Position;
import io.holdfast.engine.store.Replayer;
import io.holdfast.engine.store.StoreDirectory;
import io.holdfast.journal.JournalReader;
import io.holdfast.protocol.message.Arrive;
import io.holdfast.protocol.message.Confirm;
import io.holdfast.protocol.message.Count;
import io.holdfast.protocol.message.Dispatch;
import io.holdfast.protocol.message.Goods;
import io.holdfast.protocol.message.Inspect;
import io.holdfast.protocol.message.MoveOrder;
import io.holdfast.protocol.message.OrderLine;
import io.holdfast.protocol.message.Receive;
import io.holdfast.protocol.message.Report;
import io.holdfast.protocol.message.Reserve;
import io.holdfast.protocol.message.Return;
import io.holdfast.protocol.message.SetLocation;
import io.holdfast.protocol.message.Ship;
import io.holdfast.protocol.message.WriteOff;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Postings, added up with no other knowledge, must give every balance of the state. */
class PostingsTest {
    private static final int SEEDS = Integer.getInteger("holdfast.seeds", 8);
    private static final int STEPS = 1500;

    private final Set<Reason> seen = EnumSet.noneOf(Reason.class);

    @Test
    void addUpToTheBalancesAfterEveryRecord(@TempDir Path directory) throws IOException {
        for (int seed = 0; seed < SEEDS; seed++) {
            Path store = directory.resolve("seed-" + seed);
            try (TestShop shop = new TestShop(store, EngineOptions.defaults().withDurability(Durability.OS))) {
                Random random = new Random(seed);
                CommandStream commands = new CommandStream(random);
                shop.call(CommandStream.opening());
                for (int step = 0; step < STEPS; step++) {
                    shop.call(commands.next(shop.now()));
                    shop.jump(Duration.ofMillis(random.nextInt(12) == 0 ? random.nextInt(7000) : 0));
                }
            }
            compareAtEachRecord(store);
        }
        assertThat(seen)
                .contains(
                        Reason.RESERVED,
                        Reason.RECLAIMED,
                        Reason.PROMOTED,
                        Reason.BACKING_LOST,
                        Reason.AMENDED,
                        Reason.QUOTA_TRANSFERRED,
                        Reason.QUOTA_RETURNED,
                        Reason.SUPPLY_FAILED,
                        Reason.SHIPPED);
    }

    @Test
    void coverTheGoodsThatMoveWithoutAnOrder(@TempDir Path store) throws IOException {
        try (TestShop shop = new TestShop(store)) {
            shop.call(SetLocation.of("east")).value();
            shop.call(Receive.of("r", "mug", 100)).value();
            shop.call(Dispatch.of("t", "mug", "main", "east", 30)).value();
            shop.call(Arrive.of("a", "t", 20).withLost(4)).value();
            shop.call(Reserve.of("o", List.of(OrderLine.of("mug", 5).withLocation("main"))))
                    .value();
            shop.call(Confirm.of("o")).value();
            shop.call(MoveOrder.of("m", "o", "main", "east")).value();
            shop.call(Ship.of("s", "o").withLocation("main").withOccurredAt(shop.now()))
                    .value();
            shop.call(Return.of("b", List.of(Goods.of("mug", 4))).withOrder("o"))
                    .value();
            shop.call(Inspect.of("i", "mug", 1, 2)).value();
            shop.call(WriteOff.of("w", "mug")).value();
            shop.jump(Duration.ofMinutes(1));
            shop.call(Count.of("c", "mug", 19).withLocation("east")).value();
            shop.call(Report.of("mug", 60, shop.now())).value();
        }
        assertThat(compareAtEachRecord(store))
                .isEqualTo(Map.of(
                        "mug main onHand", 60L,
                        "mug main inspection", 1L,
                        "mug east onHand", 19L,
                        "mug east inTransit", 6L));
        assertThat(seen).contains(Reason.MOVED, Reason.LOST_IN_TRANSIT, Reason.COUNTED, Reason.WRITTEN_OFF);
    }

    private Map<String, Long> compareAtEachRecord(Path store) throws IOException {
        Path journal = new StoreDirectory(store).journal();
        LedgerNames names = new LedgerNames();
        Map<String, Long> sums = new HashMap<>();
        Postings postings = new Postings(posting -> {
            seen.add(posting.reason());
            add(sums, names, posting);
        });
        try (State state = new State()) {
            Replayer replayer = new Replayer(journal, state, Position.START, event -> {
                names.learn(event);
                postings.read(event);
            });
            new JournalReader(journal).readAll(0, record -> {
                replayer.visit(record);
                assertThat(sums).as("%s after %d", store, record.lastSequence()).isEqualTo(balances(state));
            });
        }
        return sums;
    }

    private static Map<String, Long> balances(State state) {
        LedgerNames names = new LedgerNames();
        names.bringForward(state);
        Map<String, Long> balances = new HashMap<>();
        new Postings(posting -> add(balances, names, posting)).bringForward(state);
        return balances;
    }

    private static void add(Map<String, Long> sums, LedgerNames names, Posting posting) {
        for (Fact fact : Fact.ALL) {
            String place = Fact.OF_STOCK.contains(fact)
                    ? names.location(posting.location())
                    : names.campaign(posting.campaign());
            if (posting.change(fact) != 0) {
                sums.merge(
                        names.sku(posting.sku()) + " " + place + " " + fact.label(),
                        posting.change(fact),
                        (sum, change) -> sum + change == 0 ? null : sum + change);
            }
        }
    }
}
