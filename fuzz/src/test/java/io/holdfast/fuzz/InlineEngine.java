package io.holdfast.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import io.holdfast.engine.audit.Balances;
import io.holdfast.engine.event.EventLog;
import io.holdfast.engine.memory.Table;
import io.holdfast.engine.rules.Inventory;
import io.holdfast.engine.rules.Startup;
import io.holdfast.engine.rules.decision.Vitals;
import io.holdfast.engine.state.State;
import io.holdfast.engine.store.Position;
import io.holdfast.engine.store.Replayer;
import io.holdfast.gateway.json.Json;
import io.holdfast.journal.JournalRecord;
import io.holdfast.protocol.AccessTokens;
import io.holdfast.protocol.codec.Text;
import io.holdfast.protocol.message.Role;
import io.holdfast.protocol.pipeline.Backend;
import io.holdfast.protocol.pipeline.DiskFigures;
import io.holdfast.protocol.pipeline.Exchange;
import io.holdfast.protocol.pipeline.IoLoop;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Optional;

/**
 * The real rules with no threads or disk. Every record is also replayed into a second state, which must end up with the
 * same bytes.
 */
public final class InlineEngine implements Backend {
    public static final String TOKEN = "secret";
    public static final long START_MS = Instant.parse("2030-01-01T00:00:00Z").toEpochMilli();

    private final State live = new State();
    private final State replayed = new State();
    private final Inventory inventory = new Inventory(live, 0, new Vitals());
    private final Replayer replayer = new Replayer(Path.of("journal"), replayed, Position.START, event -> {});
    private final ArrayDeque<Exchange> offered = new ArrayDeque<>();

    public InlineEngine() {
        inventory.time(START_MS);
        inventory.start(new Startup(1, 16 << 20, 0));
        decide(JsonSamples.call(
                "grant-token",
                Json.object().put("name", "fuzz").put("role", "ADMIN").put("sha256", AccessTokens.sha256(TOKEN))));
        decide(JsonSamples.call(
                "receive", Json.object().put("key", "opening").put("sku", "a").put("quantity", 10)));
    }

    @Override
    public boolean offer(Exchange exchange) {
        return offered.add(exchange);
    }

    @Override
    public DiskFigures disk() {
        return new DiskFigures(0, 0, 0, 0, Instant.EPOCH);
    }

    /** Answers what was offered, and returns whether there was anything. */
    public boolean work() {
        boolean any = !offered.isEmpty();
        while (!offered.isEmpty()) {
            decide(offered.remove());
        }
        return any;
    }

    void pass(long millis) {
        inventory.time(inventory.nowMs() + millis);
        for (int slices = 0; inventory.nextDueMs() <= inventory.nowMs(); slices++) {
            assertThat(slices).as("slices of due work").isLessThan(100_000);
            inventory.sweep();
            endRecord();
        }
    }

    void decide(Exchange exchange) {
        int at = 0;
        do {
            at = inventory.decide(exchange, at);
            endRecord();
        } while (at < exchange.requests().length() && exchange.replies().length() <= exchange.replyLimit());
        exchange.complete();
    }

    private void endRecord() {
        EventLog log = inventory.endRecord();
        JournalRecord record = new JournalRecord()
                .origin(0, 0, inventory.nowMs())
                .entries(
                        log.sequence() - log.count() + 1,
                        log.count(),
                        log.output().bytes(),
                        0,
                        log.output().length());
        assertThat(record.length()).isLessThanOrEqualTo(JournalRecord.MAX_PAYLOAD_BYTES);
        try {
            replayer.visit(record);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        log.clear();
    }

    @Override
    public Optional<Role> roleOf(String sha256) {
        int token = live.tokens().find(Text.of(sha256));
        return token == Table.NONE
                ? Optional.empty()
                : Optional.of(Role.of(live.tokens().role(token)));
    }

    @Override
    public boolean isOwnThread() {
        return true;
    }

    @Override
    public void host(IoLoop loop) {
        throw new UnsupportedOperationException("it has no thread");
    }

    @Override
    public void close() {
        try (live;
                replayed) {
            Balances.check(live, (sku, difference) -> {
                throw new AssertionError(difference);
            });
            for (int i = 0; i < live.tables().size(); i++) {
                Table one = live.tables().get(i);
                Table other = replayed.tables().get(i);
                assertThat(other.extent()).as(one.tableName()).isEqualTo(one.extent());
                for (int page = 0; page < one.pageCount(); page++) {
                    assertThat(other.page(page).equals(one.page(page)))
                            .as(one.tableName())
                            .isTrue();
                }
            }
        }
    }
}
