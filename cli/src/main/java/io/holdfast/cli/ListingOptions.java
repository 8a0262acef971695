package io.holdfast.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.LongNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import io.holdfast.gateway.json.Json;
import io.holdfast.replay.playback.Listing;
import io.holdfast.replay.playback.Source;
import io.holdfast.tables.TableWriter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of a command that answers from a store's journal with a table: where it reads, and how it prints. */
final class ListingOptions {
    @Mixin
    private StoreOptions store = new StoreOptions();

    @Option(names = "--csv", description = "Print the table alone, as CSV that is safe to open in a spreadsheet.")
    private boolean csv;

    @Mixin
    private Printer printer = new Printer();

    /** What the store has acknowledged by now. */
    Source source() throws IOException {
        if (csv && printer.isJson()) {
            throw new IllegalArgumentException("give --csv or --json, not both");
        }
        return new Sources(store, printer).now();
    }

    void print(String result, Listing listing) throws IOException {
        if (csv) {
            printCsv(listing);
            return;
        }
        ObjectNode report = Json.object().put("result", result);
        List<String> paragraphs = new ArrayList<>();
        listing.summary().forEach((key, value) -> {
            if (!printer.isJson() && value instanceof List<?> lines && lines.size() > 1) {
                paragraphs.add(
                        key + ":" + lines.stream().map(line -> "\n- " + line).collect(joining()));
            } else {
                report.set(key, node(value));
            }
        });
        ArrayNode rows = report.putArray(listing.name());
        for (List<Object> row : listing.rows()) {
            ObjectNode cells = rows.addObject();
            for (int i = 0; i < row.size(); i++) {
                // People need the blanks, which keep the columns in their order.
                if (!printer.isJson() || !row.get(i).equals("")) {
                    cells.set(listing.columns().get(i), node(row.get(i)));
                }
            }
        }
        printer.print(report);
        paragraphs.forEach(paragraph -> printer.say("%n%s", paragraph));
    }

    private void printCsv(Listing listing) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        TableWriter table = TableWriter.csv(bytes, listing.columns());
        for (List<Object> row : listing.rows()) {
            for (Object value : row) {
                if (value instanceof Long number) {
                    table.number(number);
                } else if (value instanceof Instant time) {
                    table.time(time);
                } else {
                    table.text(value.toString());
                }
            }
            table.endRow();
        }
        table.finish();
        printer.out().print(bytes.toString(UTF_8));
        if (printer.out().checkError()) {
            throw new IOException("the table could not be written out in full");
        }
    }

    private static JsonNode node(Object value) {
        if (value instanceof Long number) {
            return LongNode.valueOf(number);
        }
        return value instanceof String || value instanceof Instant
                ? TextNode.valueOf(value.toString())
                : Json.MAPPER.valueToTree(value);
    }
}
