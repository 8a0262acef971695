package io.holdfast.engine;

import static org.assertj.core.api.Assertions.assertThat;

import io.holdfast.engine.model.CommandStream;
import io.holdfast.engine.model.NaiveShop;
import io.holdfast.journal.DurableFiles;
import io.holdfast.protocol.Reply;
import io.holdfast.protocol.message.AlertKind;
import io.holdfast.protocol.message.Command;
import io.holdfast.protocol.message.GetStock;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The engine and {@link NaiveShop} must give the same replies and hold the same state. */
class ModelTest {
    private static final int SEEDS = Integer.getInteger("holdfast.seeds", 24);
    private static final int FIRST_SEED = Integer.getInteger("holdfast.firstSeed", 0);
    private static final int STEPS = 1500;

    private static final List<String> CORNERS = List.of(
            "Reserve OK",
            "Reserve duplicate",
            "Reserve CONFLICT",
            "Reserve OUT_OF_STOCK",
            "Reserve HALTED",
            "Reserve EXPIRED",
            "Reserve CANCELLED",
            "Reserve UNKNOWN_CAMPAIGN",
            "Confirm EXPIRED",
            "Confirm CANCELLED",
            "Confirm duplicate",
            "Cancel TOO_MANY",
            "Cancel SHIPPED",
            "Amend OK",
            "Amend SHIPPED",
            "Amend OUT_OF_STOCK",
            "Extend CONFIRMED",
            "Ship NOT_PAID",
            "Ship NOT_BACKED",
            "Ship HALTED",
            "Ship INVALID",
            "Ship duplicate",
            "Receive CONFLICT",
            "Reserve WAITLISTED",
            "Confirm WAITLISTED",
            "Reserve INVALID",
            "Reserve LIMIT_EXCEEDED",
            "Reserve QUOTA_EXHAUSTED",
            "Reserve CAMPAIGN_CLOSED",
            "Amend LIMIT_EXCEEDED",
            "TransferQuota BELOW_FLOOR",
            "AcceptSuggestion OK",
            "automatic transfer",
            "backing",
            "backing lost",
            "promotion",
            "promotion past another",
            "a promised date",
            "a line is split",
            "a score beats a name",
            "the margin rule",
            "backing elsewhere",
            "backing from the buffer",
            "moved whole",
            "a movement already in the figure",
            "Report STALE_REPORT",
            "Count VARIANCE_OPEN",
            "ResolveCount OK",
            "Dispatch OUT_OF_STOCK",
            "Arrive OK",
            "MoveOrder OK",
            "Return TOO_MANY",
            "Inspect OK",
            "WriteOff OK",
            "SettleParcel OK",
            "a loss is tolerated",
            "a halt lifts",
            "an unbacked hold is ended",
            "a backed hold is ended",
            "a case is carried out",
            "an outage",
            "CloseCase OK",
            "WATERMARK_STANDING");

    private final Set<String> seen = new TreeSet<>();

    @Test
    void agreesWithTheNaiveModelAcrossRestarts(@TempDir Path directory) throws IOException {
        for (int seed = FIRST_SEED; seed < FIRST_SEED + SEEDS; seed++) {
            Path store = directory.resolve("seed-" + seed);
            try (TestShop shop = new TestShop(store, EngineOptions.defaults().withDurability(Durability.OS))) {
                run(seed, shop);
                assertThat(shop.differenceFromJournal()).as("seed %d", seed).isEmpty();
            }
            DurableFiles.deleteTree(store);
        }

        // Agreement means little unless the streams reach the corners.
        assertThat(seen)
                .containsAll(CORNERS)
                .containsAll(EnumSet.range(AlertKind.PURCHASE_REMINDER, AlertKind.TICKETS_OPEN).stream()
                        .map(AlertKind::name)
                        .toList());
    }

    private void run(int seed, TestShop shop) throws IOException {
        Random random = new Random(seed);
        CommandStream commands = new CommandStream(random);
        NaiveShop model = new NaiveShop();
        for (int step = 0; step < STEPS; step++) {
            String place = "seed " + seed + ", step " + step;
            compare(shop, model, step == 0 ? CommandStream.opening() : commands.next(shop.now()), place);
            CommandStream.glance().forEach(read -> compare(shop, model, read, place));
            int roll = random.nextInt(1000);
            if (roll < 80) {
                shop.pass(Duration.ofMillis(random.nextBoolean() ? 1000 * random.nextInt(8) : random.nextInt(3000)));
                compare(shop, model, GetStock.of("mug"), place);
            } else if (roll < 83) {
                shop.restart();
            } else if (roll < 85) {
                shop.engine().snapshotAndWait();
            } else if (roll < 92) {
                // A lull, in which a loss runs its course.
                for (int seconds : List.of(5, roll < 90 ? 12 : 21)) {
                    shop.pass(Duration.ofSeconds(seconds));
                    compare(shop, model, GetStock.of("mug"), place);
                }
            }
            if (roll < 120) {
                CommandStream.audit().forEach(read -> compare(shop, model, read, place));
            }
        }
        seen.addAll(model.corners());
    }

    private void compare(TestShop shop, NaiveShop model, Command<?> command, String place) {
        Reply<?> reply = shop.call(command);
        model.tick(shop.now().toEpochMilli());
        assertThat(NaiveShop.comparable(reply)).as(() -> place + ": " + command).isEqualTo(model.call(command));
    }
}
