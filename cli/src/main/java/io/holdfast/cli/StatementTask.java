package io.holdfast.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import io.holdfast.engine.ledger.index.IndexAccess;
import io.holdfast.gateway.http.Task;
import io.holdfast.gateway.json.Json;
import io.holdfast.protocol.Holdfast;
import io.holdfast.protocol.message.Role;
import io.holdfast.replay.books.LiveStatement;
import io.holdfast.replay.playback.Period;
import io.holdfast.tables.TableWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Instant;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code holdfast replay statement} at the HTTP door: in pages of JSON, or whole as CSV. */
final class StatementTask {
    private static final int PAGES_AT_ONCE = 4;
    private static final int MAX_LIMIT = 1000;

    @Mixin
    private PeriodOptions period = new PeriodOptions();

    @Mixin
    private ScopeOptions scope = new ScopeOptions();

    @Option(names = "--moved", description = "Only the balances that moved in the period.")
    private boolean moved;

    private static final class Page {
        @Mixin
        StatementTask of = new StatementTask();

        @Option(names = "--limit", description = "Most SKUs on the page, up to 1,000. Default: 100.")
        int limit = 100;

        @Option(names = "--cursor", description = "The cursor of the page before.")
        int cursor;
    }

    private StatementTask() {}

    static Task paged(IndexAccess index) {
        return new Task(
                "statement",
                "Shows opening balances, their movements by reason, and closing balances. A page with a cursor may be empty.",
                Set.of(Role.values()),
                PAGES_AT_ONCE,
                0,
                Task.JSON,
                QueryOptions.describe(new Page()),
                (assignment, reply) -> {
                    writePage(
                            QueryOptions.fill(new Page(), assignment.parameters()), assignment.caller(), index, reply);
                    return true;
                });
    }

    static Task whole(IndexAccess index) {
        return new Task(
                "statement.csv",
                "Gives a whole statement as CSV that is safe to open in a spreadsheet.",
                Set.of(Role.values()),
                1,
                0,
                "text/csv; charset=utf-8",
                QueryOptions.describe(new StatementTask()),
                (assignment, reply) -> {
                    QueryOptions.fill(new StatementTask(), assignment.parameters())
                            .writeCsv(assignment.caller(), index, reply);
                    return true;
                });
    }

    private LiveStatement open(Holdfast caller, IndexAccess index) throws IOException {
        return LiveStatement.open(caller, index, period.period(), scope.scope(), moved);
    }

    private void writeCsv(Holdfast caller, IndexAccess index, OutputStream reply) throws IOException {
        try (LiveStatement statement = open(caller, index)) {
            TableWriter table = TableWriter.csv(reply, statement.columns());
            statement.read(0, Integer.MAX_VALUE, (label, entry, figures) -> {
                label.forEach(table::text);
                table.text(entry);
                figures.forEach(table::number);
                table.endRow();
            });
            table.finish();
        }
    }

    private static void writePage(Page page, Holdfast caller, IndexAccess index, OutputStream reply)
            throws IOException {
        if (page.limit < 1 || page.limit > MAX_LIMIT || page.cursor < 0) {
            throw new IllegalArgumentException("limit must be from 1 to " + MAX_LIMIT + ", and cursor not negative");
        }
        try (LiveStatement statement = page.of.open(caller, index);
                JsonGenerator json =
                        Json.MAPPER.createGenerator(reply).disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET)) {
            Period period = page.of.period.period();
            List<String> columns = statement.columns();
            json.writeStartObject();
            json.writeStringField("result", "OK");
            writeTime(json, "from", period.from());
            writeTime(json, "to", period.to());
            json.writeNumberField("sequence", statement.sequence());
            json.writePOJOField("columns", columns);
            json.writeArrayFieldStart("entries");
            OptionalInt cursor = statement.read(page.cursor, page.limit, (label, entry, figures) -> {
                Iterator<String> column = columns.iterator();
                json.writeStartObject();
                for (String name : label) {
                    json.writeStringField(column.next(), name);
                }
                json.writeStringField(column.next(), entry);
                for (long figure : figures) {
                    json.writeNumberField(column.next(), figure);
                }
                json.writeEndObject();
            });
            json.writeEndArray();
            if (cursor.isPresent()) {
                json.writeNumberField("cursor", cursor.getAsInt());
            }
            json.writeEndObject();
        }
    }

    private static void writeTime(JsonGenerator json, String field, Optional<Instant> time) throws IOException {
        if (time.isPresent()) {
            json.writeStringField(field, time.get().toString());
        }
    }
}
