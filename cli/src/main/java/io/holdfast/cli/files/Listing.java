package io.holdfast.cli.files;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.holdfast.gateway.json.Json;
import java.io.Closeable;
import java.io.IOException;
import java.io.PrintWriter;

/** The rows that an import lists, with line and reason. There may be millions, so they wait on disk. */
final class Listing implements Closeable {
    private final Spool spool;
    private long leftOut;
    private long size;

    interface Visitor {
        void visit(long line, String reason) throws IOException;
    }

    Listing() throws IOException {
        spool = new Spool();
    }

    void leaveOut(long line, String reason) throws IOException {
        leftOut++;
        remark(line, reason);
    }

    void remark(long line, String remark) throws IOException {
        spool.put(line).put(remark);
        size++;
    }

    long leftOut() {
        return leftOut;
    }

    long size() {
        return size;
    }

    void forEach(long most, Visitor visitor) throws IOException {
        spool.rewind();
        for (long left = Math.min(most, size); left > 0; left--) {
            visitor.visit(spool.number(), spool.text());
        }
    }

    void print(PrintWriter out) throws IOException {
        // Unlike println, this does not flush.
        forEach(size, (line, reason) -> out.print("line " + line + ": " + reason + System.lineSeparator()));
        out.flush();
    }

    void write(JsonGenerator json) throws IOException {
        json.writeArrayFieldStart("skipped");
        forEach(size, (line, reason) -> json.writeRawValue(json(line, reason).toString()));
        json.writeEndArray();
    }

    static ObjectNode json(long line, String reason) {
        return Json.object().put("line", line).put("reason", reason);
    }

    @Override
    public void close() throws IOException {
        spool.close();
    }
}
