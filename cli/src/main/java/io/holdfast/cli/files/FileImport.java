package io.holdfast.cli.files;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.holdfast.gateway.json.Json;
import io.holdfast.protocol.Holdfast;
import io.holdfast.tables.Row;
import io.holdfast.tables.Table;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** One import: the whole file is read and checked first, and then it is either previewed or applied. */
public final class FileImport implements Closeable {
    private static final String NOTHING_LOADED = "every row was left out";

    private final Spool spool;
    private final Listing listing;
    private final Reading reading;
    private final Contents contents;
    private final List<String> warnings = new ArrayList<>();

    /** Reads the file. */
    public FileImport(Origin origin, ImportOptions options) throws IOException {
        options.check();
        spool = new Spool();
        try (Table table = Table.open(origin.file(), options::lacking);
                Progress progress = new Progress(origin.terminal(), "Reading", Progress.UNKNOWN)) {
            reading = new Reading(origin, table.header(), options);
            contents = options.contents(reading, spool);
            for (Row row = table.next(); row != null; row = table.next()) {
                contents.read(row);
                progress.step();
                if (contents.size() > origin.maxRows()) {
                    throw origin.file()
                            .fault(String.format(
                                    Locale.ROOT,
                                    "has more than %,d rows; split it, or use holdfast import",
                                    origin.maxRows()));
                }
            }
            contents.seal();
            listing = new Listing();
        } catch (IOException | RuntimeException e) {
            spool.close();
            throw e;
        }
    }

    /** Applies the file, and returns the totals, whose {@code result} is OK or FAILED. */
    ObjectNode apply(Holdfast shop, boolean createLocations) throws IOException {
        List<String> created = Locations.require(shop, reading.locations(), createLocations);
        Upload upload;
        try (Progress progress = new Progress(reading.origin().terminal(), "Applying", contents.size())) {
            upload = new Upload(shop, listing, progress);
            upload.send(contents);
        }
        ObjectNode summary = verdict(upload.failure().or(() -> emptiness(upload.loaded() + upload.unchanged())))
                .put("loaded", upload.loaded())
                .put("unchanged", upload.unchanged())
                .put("leftOut", listing.leftOut());
        created.forEach(summary.putArray("createdLocations")::add);
        if (upload.stale() > 0) {
            warnings.add(
                    "The store has later figures than some of these. If they were counted later, say when with --as-of.");
        }
        return summary.set("sources", reading.sources());
    }

    /** Shows each change in place of sending it, and returns the totals. {@code known} are the store's locations. */
    ObjectNode preview(Preview.Viewer viewer, List<String> known) throws IOException {
        Preview preview = new Preview(viewer, listing);
        contents.giveTo(preview);
        Locations.lookalikes(known, Locations.unknown(known, reading.locations()))
                .forEach(name -> warnings.add("check the location " + name));
        return verdict(emptiness(preview.rows()))
                .put("wouldLoad", preview.rows())
                .put("leftOut", listing.leftOut())
                .set("sources", reading.sources());
    }

    static boolean succeeded(ObjectNode summary) {
        return !summary.has("message");
    }

    Set<String> locations() {
        return reading.locations();
    }

    /** This and the warnings are complete after a preview, or after applying. */
    Listing listing() {
        return listing;
    }

    List<String> warnings() {
        return warnings;
    }

    @Override
    public void close() throws IOException {
        try (spool) {
            listing.close();
        }
    }

    private Optional<String> emptiness(long taken) {
        return taken == 0 && listing.leftOut() > 0 ? Optional.of(NOTHING_LOADED) : Optional.empty();
    }

    private static ObjectNode verdict(Optional<String> failure) {
        ObjectNode summary = Json.object().put("result", failure.isEmpty() ? "OK" : "FAILED");
        failure.ifPresent(message -> summary.put("message", message));
        return summary;
    }
}
