package io.holdfast.cli.files;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.Closeable;
import java.io.IOException;
import java.io.PrintWriter;

/** The rows that an import lists, with line and reason. There may be millions, so they wait on disk. */
final class Listing implements Closeable {
    private final Spool spool;
    private long leftOut;

    Listing() throws IOException {
        spool = new Spool();
    }

    void leaveOut(long line, String reason) throws IOException {
        leftOut++;
        remark(line, reason);
    }

    void remark(long line, String remark) throws IOException {
        spool.put(line).put(remark);
    }

    long leftOut() {
        return leftOut;
    }

    void print(PrintWriter out) throws IOException {
        for (spool.rewind(); spool.hasMore(); ) {
            // Unlike println, this does not flush.
            out.print("line " + spool.number() + ": " + spool.text() + System.lineSeparator());
        }
        out.flush();
    }

    void write(JsonGenerator json) throws IOException {
        json.writeArrayFieldStart("skipped");
        for (spool.rewind(); spool.hasMore(); ) {
            json.writeStartObject();
            json.writeNumberField("line", spool.number());
            json.writeStringField("reason", spool.text());
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    @Override
    public void close() throws IOException {
        spool.close();
    }
}
