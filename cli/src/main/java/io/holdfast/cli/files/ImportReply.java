package io.holdfast.cli.files;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.holdfast.gateway.json.Json;
import io.holdfast.protocol.Holdfast;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** An import over HTTP, whose lists are cut to what a page can show. Each method returns whether it succeeded. */
public record ImportReply(FileImport file, Holdfast shop, OutputStream out) {
    private static final int ROWS_SHOWN = 100;
    private static final int SKIPPED_SHOWN = 1000;

    public boolean preview() throws IOException {
        List<String> known = Locations.of(shop);
        ArrayNode first = Json.MAPPER.createArrayNode();
        ObjectNode summary = file.preview(Preview.first(ROWS_SHOWN, first), known);
        file.locations().forEach(summary.putArray("locations")::add);
        Locations.unknown(known, file.locations()).forEach(summary.putArray("unknownLocations")::add);
        return send(summary.set("rows", first));
    }

    public boolean apply(boolean createLocations) throws IOException {
        return send(file.apply(shop, createLocations));
    }

    private boolean send(ObjectNode summary) throws IOException {
        file.warnings().forEach(summary.putArray("warnings")::add);
        ArrayNode skipped = summary.putArray("skipped");
        file.listing().forEach(SKIPPED_SHOWN, (line, reason) -> skipped.add(Listing.json(line, reason)));
        summary.put("moreSkipped", file.listing().size() - skipped.size());
        out.write((summary + "\n").getBytes(StandardCharsets.UTF_8));
        return FileImport.succeeded(summary);
    }
}
