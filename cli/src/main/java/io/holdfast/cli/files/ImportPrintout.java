package io.holdfast.cli.files;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.holdfast.gateway.json.Json;
import io.holdfast.protocol.Holdfast;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * An import at the command line, which lists every row that is left out. Each method returns whether it succeeded.
 *
 * @param out takes the results
 * @param err takes the notes
 */
public record ImportPrintout(FileImport file, PrintWriter out, PrintWriter err) {
    private static final int ROWS_SHOWN = 20;

    /** A dry run asks no server, and every store has this one. */
    private static final List<String> KNOWN_LOCATIONS = List.of("main");

    /** Prints every row that would be loaded, and those that would not. */
    public boolean previewAsJson() throws IOException {
        ObjectNode summary;
        try (JsonGenerator json = startJson()) {
            json.writeArrayFieldStart("rows");
            summary = file.preview(change -> json.writeRawValue(change.toJson().toString()), KNOWN_LOCATIONS);
            json.writeEndArray();
            file.listing().write(json);
        }
        out.println();
        summary.path("sources").forEachEntry((value, source) -> err.println(value + ": " + source.asText()));
        return concludePreview(summary);
    }

    /** Gives the totals and the first rows to {@code printer}. */
    public boolean preview(Consumer<ObjectNode> printer) throws IOException {
        ArrayNode first = Json.MAPPER.createArrayNode();
        ObjectNode summary = file.preview(Preview.first(ROWS_SHOWN, first), KNOWN_LOCATIONS);
        file.listing().print(out);
        printer.accept(flattened(summary)
                .remove(List.of("result", "message"))
                .put("locations", Locations.quoted(file.locations()))
                .set("firstRows", first));
        return concludePreview(summary);
    }

    public boolean apply(Holdfast shop, boolean createLocations, Consumer<ObjectNode> printer) throws IOException {
        ObjectNode summary = file.apply(shop, createLocations);
        file.warnings().forEach(err::println);
        file.listing().print(out);
        printer.accept(flattened(summary));
        return FileImport.succeeded(summary);
    }

    public boolean applyAsJson(Holdfast shop, boolean createLocations) throws IOException {
        ObjectNode summary = file.apply(shop, createLocations);
        file.warnings().forEach(err::println);
        try (JsonGenerator json = startJson()) {
            for (Map.Entry<String, JsonNode> field : summary.properties()) {
                json.writePOJOField(field.getKey(), field.getValue());
            }
            file.listing().write(json);
        }
        out.println();
        return FileImport.succeeded(summary);
    }

    private boolean concludePreview(ObjectNode summary) {
        file.warnings().forEach(warning -> err.println("holdfast: " + warning));
        if (!FileImport.succeeded(summary)) {
            err.println("holdfast: " + summary.path("message").asText());
        }
        return FileImport.succeeded(summary);
    }

    private static ObjectNode flattened(ObjectNode summary) {
        return summary.deepCopy().<ObjectNode>without("sources").setAll(summary.withObjectProperty("sources"));
    }

    /** Closing it ends the object. */
    private JsonGenerator startJson() throws IOException {
        JsonGenerator json = Json.MAPPER.createGenerator(out).disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET);
        json.writeStartObject();
        return json;
    }
}
