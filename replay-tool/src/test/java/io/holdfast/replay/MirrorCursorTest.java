package io.holdfast.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.holdfast.engine.HoldfastEngine;
import io.holdfast.protocol.Holdfast;
import io.holdfast.protocol.message.Cancel;
import io.holdfast.protocol.message.OrderLine;
import io.holdfast.protocol.message.Ship;
import io.holdfast.replay.mirror.Database;
import io.holdfast.replay.mirror.Mirror;
import io.holdfast.replay.playback.Progress;
import io.holdfast.replay.playback.Source;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Which journals a mirror goes on with, and from where. */
class MirrorCursorTest {
    @TempDir
    Path folder;

    private long mirror(String store, String file) throws IOException {
        return new Mirror(new Database("jdbc:sqlite:" + folder.resolve(file), Optional.empty()), note -> {})
                .catchUp(Source.offline(folder.resolve(store), Progress.UNWATCHED));
    }

    private List<String> rows(String file, String columns, String table) throws SQLException {
        List<String> lines = new ArrayList<>();
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + folder.resolve(file));
                ResultSet rows =
                        connection.createStatement().executeQuery("SELECT " + columns + " FROM holdfast_" + table)) {
            while (rows.next()) {
                List<String> values = new ArrayList<>();
                for (int column = 1; column <= rows.getMetaData().getColumnCount(); column++) {
                    values.add(rows.getString(column));
                }
                lines.add(String.join(" ", values));
            }
        }
        return lines.stream().sorted().toList();
    }

    @Test
    void goingOnInStepsGivesTheSameTablesAsOneRun() throws Exception {
        Database database = new Database("jdbc:sqlite:" + folder.resolve("steps.db"), Optional.empty());
        try (ClockedShop shop = new ClockedShop(folder.resolve("data"))) {
            Random random = new Random(1);
            for (int step = 0; step < 6; step++) {
                BusyShop.trade(shop, random, 200 * step, 100);
                shop.engine().snapshotAndWait();
                BusyShop.trade(shop, random, 200 * step + 100, 100);
                new Mirror(database, note -> {}).catchUp(shop.source());
            }
        }
        assertThat(mirror("data", "steps.db")).isEqualTo(mirror("data", "once.db"));

        for (String table : List.of("ledger", "stock", "accounts", "orders")) {
            assertThat(rows("steps.db", "*", table)).isNotEmpty().isEqualTo(rows("once.db", "*", table));
        }
    }

    @Test
    void anOrderKeepsItsRowAfterTheEngineForgetsIt() throws Exception {
        try (ClockedShop shop = new ClockedShop(folder.resolve("data"))) {
            shop.receive("r", "mug", 5).value();
            shop.reserve("a", OrderLine.of("mug", 2)).value();
            shop.confirm("a").value();
            shop.call(Ship.of("s", "a")).value();
            shop.passMinutes(25 * 60);
            shop.call(Cancel.of("a"));
            shop.call(Cancel.of("never-placed")).value();
        }
        mirror("data", "books.db");

        assertThat(rows("books.db", "order_id, state, paid, shipped, deadline, event_time", "orders"))
                .containsExactly(
                        "a SHIPPED 1 2 null 2030-01-01T00:00:00.000Z",
                        "never-placed CANCELLED 0 0 null 2030-01-02T01:00:00.000Z");
        assertThat(rows("books.db", "actor, reason, order_id, fact, units, balance_before, balance_after", "ledger"))
                .hasSize(6)
                .contains("embedded RECEIVED null on_hand 5 0 5", "embedded SHIPPED a on_hand -2 5 3");
    }

    @Test
    void aRecoveredStoreBringsItsBalancesForwardIntoADatabaseOfItsOwn() throws Exception {
        OldStore old = OldStore.in(folder.resolve("old"));
        mirror("old", "old.db");
        old.damageSegment(0);
        Rescue.of(old.root()).saveTo(folder.resolve("new"), true);

        assertThatThrownBy(() -> mirror("new", "old.db")).hasMessageContaining("is of another store");
        mirror("new", "new.db");
        assertThat(rows("new.db", "reason, fact, units", "ledger"))
                .containsExactly(
                        "BROUGHT_FORWARD held 2", "BROUGHT_FORWARD on_hand 10", "RESERVED held 1", "RESERVED held 1");
        assertThat(rows("new.db", "order_id", "orders")).hasSize(OldStore.HELD);
    }

    @Test
    void anOlderCopyOfTheStoreIsRefusedEvenOnceItIsAsLong() throws Exception {
        OldStore.in(folder.resolve("data")).copyTo(folder.resolve("copy"));
        try (Holdfast shop = HoldfastEngine.open(folder.resolve("data"))) {
            shop.receive("more", "mug", 1).value();
        }
        mirror("data", "books.db");
        assertThatThrownBy(() -> mirror("copy", "books.db")).hasMessageContaining("an older or another copy");

        try (Holdfast shop = HoldfastEngine.open(folder.resolve("copy"))) {
            shop.receive("other", "mug", 2).value();
        }
        assertThatThrownBy(() -> mirror("copy", "books.db")).hasMessageContaining("an older or another copy");
    }
}
