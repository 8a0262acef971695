package io.holdfast.cli.files;

import com.dynatrace.hash4j.hashing.HashStream64;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.holdfast.gateway.json.Json;
import io.holdfast.protocol.message.Command;
import io.holdfast.protocol.message.Report;
import io.holdfast.tables.Words;
import java.io.IOException;
import java.time.Instant;

/** How many units of a SKU were at a location at some time. */
record StockFigure(long line, String sku, String location, int quantity, long asOfMs) implements Figure {
    static StockFigure read(long line, Spool spool) throws IOException {
        return new StockFigure(line, spool.text(), spool.text(), (int) spool.number(), spool.number());
    }

    @Override
    public void writeTo(Spool spool) throws IOException {
        spool.put(sku).put(location).put(quantity).put(asOfMs);
    }

    @Override
    public long key(HashStream64 hash) {
        return hash.putString(sku).putString(location).putLong(asOfMs).getAsLong();
    }

    @Override
    public long value(HashStream64 hash) {
        return quantity;
    }

    @Override
    public boolean couldBeSummed() {
        return quantity > 0;
    }

    @Override
    public String subject() {
        return subject(sku, location);
    }

    static String subject(String sku, String location) {
        return Words.quote(sku) + " at " + Words.quote(location);
    }

    @Override
    public Command<?> command() {
        return Report.of(sku, quantity, Instant.ofEpochMilli(asOfMs)).withLocation(location);
    }

    @Override
    public ObjectNode toJson() {
        return Json.object().put("sku", sku).put("location", location).put("quantity", quantity);
    }
}
