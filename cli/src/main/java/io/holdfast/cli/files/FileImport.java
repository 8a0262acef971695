package io.holdfast.cli.files;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.holdfast.gateway.json.Json;
import io.holdfast.protocol.Holdfast;
import io.holdfast.tables.Row;
import io.holdfast.tables.Table;
import io.holdfast.tables.TableFile;
import java.io.Closeable;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** One import: the whole file is read and checked first, and then it is either shown or applied. */
public final class FileImport implements Closeable {
    private static final int ROWS_SHOWN = 20;
    private static final String NOTHING_LOADED = "every row was left out";

    private final Spool spool;
    private final Listing listing;
    private final PrintWriter out;
    private final PrintWriter err;
    private final Reading reading;
    private final Contents contents;
    private final long entries;

    /** Reads the file. Progress and notes go to {@code err}, and results to {@code out}. */
    public FileImport(TableFile file, ImportOptions options, PrintWriter out, PrintWriter err) throws IOException {
        options.check();
        this.out = out;
        this.err = err;
        spool = new Spool();
        try (Table table = Table.open(file, options::lacking);
                Progress progress = new Progress(err, "Reading", Progress.UNKNOWN)) {
            reading = new Reading(file, table.header(), options);
            contents = options.contents(reading, spool);
            for (Row row = table.next(); row != null; row = table.next()) {
                contents.read(row);
                progress.step();
            }
            entries = contents.seal();
            listing = new Listing();
        } catch (IOException | RuntimeException e) {
            spool.close();
            throw e;
        }
    }

    /** Prints every row that would be loaded, and those that would not, as JSON. Returns whether any would load. */
    public boolean previewAsJson() throws IOException {
        Preview preview;
        try (JsonGenerator json = startJson()) {
            json.writeArrayFieldStart("rows");
            preview = new Preview(change -> json.writeRawValue(change.toJson().toString()), listing);
            contents.giveTo(preview);
            json.writeEndArray();
            listing.write(json);
        }
        out.println();
        reading.sources()
                .properties()
                .forEach(source ->
                        err.println(source.getKey() + ": " + source.getValue().asText()));
        return concludePreview(preview);
    }

    /** Gives the totals and the first rows to {@code printer}, and lists the rest. Returns whether any row would load. */
    public boolean preview(Consumer<ObjectNode> printer) throws IOException {
        List<ObjectNode> first = new ArrayList<>();
        Preview preview = new Preview(
                change -> {
                    if (first.size() < ROWS_SHOWN) {
                        first.add(change.toJson());
                    }
                },
                listing);
        contents.giveTo(preview);
        listing.print(out);
        ObjectNode summary = Json.object().put("wouldLoad", preview.rows()).put("leftOut", listing.leftOut());
        summary.setAll(reading.sources());
        summary.put("locations", Locations.quoted(reading.locations()))
                .putArray("firstRows")
                .addAll(first);
        printer.accept(summary);
        return concludePreview(preview);
    }

    private boolean concludePreview(Preview preview) {
        Locations.lookalikes(List.of("main"), reading.locations())
                .forEach(name -> err.println("holdfast: check the location " + name));
        boolean sound = preview.rows() > 0 || listing.leftOut() == 0;
        if (!sound) {
            err.println("holdfast: " + NOTHING_LOADED);
        }
        return sound;
    }

    /** Applies the file, and returns the totals, whose {@code result} is OK or FAILED. */
    public ObjectNode apply(Holdfast shop, boolean createLocations) throws IOException {
        List<String> created = Locations.require(shop, reading.locations(), createLocations);
        Upload upload;
        try (Progress progress = new Progress(err, "Applying", entries)) {
            upload = new Upload(shop, listing, progress);
            upload.send(contents);
        }
        boolean nothing = upload.loaded() + upload.unchanged() == 0 && listing.leftOut() > 0;
        Optional<String> failure = upload.failure().or(() -> Optional.ofNullable(nothing ? NOTHING_LOADED : null));
        ObjectNode summary = Json.object().put("result", failure.isEmpty() ? "OK" : "FAILED");
        failure.ifPresent(message -> summary.put("message", message));
        summary.put("loaded", upload.loaded())
                .put("unchanged", upload.unchanged())
                .put("leftOut", listing.leftOut());
        created.forEach(summary.putArray("createdLocations")::add);
        summary.set("sources", reading.sources());
        if (upload.stale() > 0) {
            err.println(
                    "The store has later figures than some of these. If they were counted later, say when with --as-of.");
        }
        return summary;
    }

    /** Prints the rows that were left out, and then gives the totals to {@code printer}. */
    public void print(ObjectNode summary, Consumer<ObjectNode> printer) throws IOException {
        listing.print(out);
        printer.accept(summary.deepCopy().<ObjectNode>without("sources").setAll(reading.sources()));
    }

    public void printAsJson(ObjectNode summary) throws IOException {
        try (JsonGenerator json = startJson()) {
            for (Map.Entry<String, JsonNode> field : summary.properties()) {
                json.writePOJOField(field.getKey(), field.getValue());
            }
            listing.write(json);
        }
        out.println();
    }

    /** Closing it ends the object. */
    private JsonGenerator startJson() throws IOException {
        JsonGenerator json = Json.MAPPER.createGenerator(out).disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET);
        json.writeStartObject();
        return json;
    }

    @Override
    public void close() throws IOException {
        try (spool) {
            listing.close();
        }
    }
}
