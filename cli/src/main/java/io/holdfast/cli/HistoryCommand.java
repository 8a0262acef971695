package io.holdfast.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.holdfast.client.ClientOptions;
import io.holdfast.client.HoldfastClient;
import io.holdfast.engine.ledger.history.StoredHistory;
import io.holdfast.gateway.json.Json;
import io.holdfast.journal.DraftFile;
import io.holdfast.protocol.Holdfast;
import io.holdfast.protocol.Reply;
import io.holdfast.protocol.codec.Names;
import io.holdfast.protocol.codec.RecordValues;
import io.holdfast.protocol.message.GetHistory;
import io.holdfast.protocol.message.History;
import io.holdfast.protocol.message.LedgerEntry;
import io.holdfast.protocol.message.Result;
import io.holdfast.tables.TableWriter;
import java.io.IOException;
import java.lang.reflect.RecordComponent;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Prints the ledger entries of an order or a SKU. */
@Command(
        name = "history",
        description = "Lists every ledger entry of an order or a SKU, with each balance before and after.",
        footer = "%nExample:%n  holdfast replay history --data data --order A1",
        sortOptions = false)
final class HistoryCommand implements Callable<Integer> {
    private static final int PAGE_SIZE = 1000;
    private static final List<String> COLUMNS = Stream.of(LedgerEntry.class.getRecordComponents())
            .map(RecordComponent::getName)
            .toList();

    @Mixin
    private StoreOptions store = new StoreOptions();

    @Option(names = "--order", paramLabel = "NAME", description = "The order id.")
    private @Nullable String order;

    @Option(names = "--sku", paramLabel = "NAME", description = "The SKU, in place of an order.")
    private @Nullable String sku;

    @Option(names = "--newest-first", description = "Start with the newest entry.")
    private boolean newestFirst;

    @Option(names = "--limit", paramLabel = "N", description = "The most entries to list. Default: all.")
    private long limit = Long.MAX_VALUE;

    @Option(names = "--csv", paramLabel = "FILE", description = "Write the entries to a new CSV file.")
    private @Nullable Path csv;

    @Mixin
    private Printer printer = new Printer();

    private long notedAtNanos = System.nanoTime();

    private interface Pages {
        History read(GetHistory query) throws IOException;
    }

    private interface Sink {
        void write(List<ObjectNode> entries) throws IOException;
    }

    @Override
    public Integer call() throws IOException {
        if ((order == null) == (sku == null)) {
            throw new IllegalArgumentException("give either --order or --sku");
        } else if (limit < 1) {
            throw new IllegalArgumentException("--limit must be at least 1");
        }
        Names.check(order == null ? "sku" : "order", RecordValues.encode("the name", order == null ? sku : order));
        Optional<ClientOptions> server = store.server();
        if (server.isPresent()) {
            try (Holdfast shop = HoldfastClient.connect(server.get())) {
                list(query -> ask(shop, query));
            }
        } else {
            try (StoredHistory stored = new StoredHistory(store.data())) {
                list(query -> stored.read(query, left -> note("Indexing the journal: " + left + " events to go.")));
            }
        }
        return 0;
    }

    /** Waits for the server's index for as long as that gets on. */
    private History ask(Holdfast shop, GetHistory query) {
        Reply<History> reply = shop.getHistory(query);
        for (String said = "";
                reply.result() == Result.UNAVAILABLE && !reply.message().equals(said);
                reply = shop.getHistory(query)) {
            said = reply.message();
            note(said);
            LockSupport.parkNanos(TimeUnit.SECONDS.toNanos(2));
        }
        return reply.value();
    }

    private void note(String progress) {
        if (System.nanoTime() - notedAtNanos > TimeUnit.SECONDS.toNanos(1)) {
            notedAtNanos = System.nanoTime();
            printer.note(progress);
        }
    }

    /** The first page is read before anything is written, so that a refusal leaves no half of a result. */
    private void list(Pages pages) throws IOException {
        History first = pages.read(query(null, limit));
        if (csv != null) {
            export(pages, first, csv);
        } else if (printer.isJson()) {
            try (JsonGenerator out = Json.MAPPER
                    .createGenerator(printer.out())
                    .disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET)
                    .disable(JsonGenerator.Feature.AUTO_CLOSE_JSON_CONTENT)) {
                out.writeStartObject();
                out.writeStringField("result", "OK");
                out.writeArrayFieldStart("entries");
                copy(pages, first, entries -> {
                    for (ObjectNode entry : entries) {
                        out.writeTree(entry);
                    }
                });
                out.writeEndArray();
                out.writeEndObject();
            }
            printer.out().println();
        } else {
            copy(pages, first, this::print);
        }
    }

    /** Every row has every column that any has, so that they keep their order. */
    private void print(List<ObjectNode> entries) {
        List<String> used = COLUMNS.stream()
                .filter(column -> entries.stream().anyMatch(entry -> entry.has(column)))
                .toList();
        ObjectNode page = Json.object().put(order == null ? "sku" : "order", order == null ? sku : order);
        var rows = page.putArray("entries");
        for (ObjectNode entry : entries) {
            ObjectNode row = rows.addObject();
            used.stream()
                    .filter(column -> !page.has(column))
                    .forEach(column -> row.put(column, entry.path(column).asText()));
        }
        printer.print(page);
    }

    private void export(Pages pages, History first, Path file) throws IOException {
        try (DraftFile draft = DraftFile.ofNew(file)) {
            TableWriter table = TableWriter.csv(draft, COLUMNS);
            long count = copy(pages, first, entries -> {
                for (ObjectNode entry : entries) {
                    COLUMNS.forEach(column -> put(table, column, entry.path(column)));
                    table.endRow();
                }
            });
            table.finish();
            draft.publish();
            printer.print(
                    Json.object().put("result", "OK").put("entries", count).put("file", file.toString()));
        }
    }

    private static void put(TableWriter table, String column, JsonNode value) {
        if (value.isNumber()) {
            table.number(value.asLong());
        } else if (column.equals("time")) {
            table.time(Instant.parse(value.asText()));
        } else {
            table.text(value.asText());
        }
    }

    private long copy(Pages pages, History first, Sink sink) throws IOException {
        long count = 0;
        for (History page = first; ; page = pages.read(query(page.cursor(), limit - count))) {
            sink.write(page.entries().stream().map(HistoryCommand::json).toList());
            count += page.entries().size();
            if (page.cursor() == null || count >= limit) {
                return count;
            }
        }
    }

    private GetHistory query(@Nullable Long cursor, long left) {
        return new GetHistory(order, sku, newestFirst, cursor, (int) Math.min(left, PAGE_SIZE));
    }

    private static ObjectNode json(LedgerEntry entry) {
        return Json.object()
                .put("sequence", entry.sequence())
                .put("time", entry.time().toString())
                .put("actor", entry.actor())
                .put("reason", entry.reason())
                .put("order", entry.order())
                .put("reference", entry.reference())
                .put("sku", entry.sku())
                .put("location", entry.location())
                .put("campaign", entry.campaign())
                .put("units", entry.units())
                .put("fact", entry.fact())
                .put("before", entry.before())
                .put("after", entry.after())
                .removeNulls();
    }
}
