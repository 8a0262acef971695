package io.holdfast.tables;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import de.siegmar.fastcsv.writer.CsvWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;

/** CSV as RFC 4180 has it, with a {@link TextGuard} on the text that needs one. */
final class CsvTableWriter extends TableWriter {
    private final CsvWriter csv;
    private final List<String> row = new ArrayList<>();

    CsvTableWriter(OutputStream out) throws IOException {
        Writer text = new OutputStreamWriter(out, UTF_8);
        text.write('\uFEFF');
        csv = CsvWriter.builder().build(text);
    }

    @Override
    public TableWriter text(String text) {
        return verbatim(TextGuard.add(text));
    }

    @Override
    public TableWriter number(long number) {
        return verbatim(Long.toString(number));
    }

    @Override
    TableWriter verbatim(String text) {
        row.add(text);
        return this;
    }

    @Override
    public void endRow() throws IOException {
        try {
            csv.writeRecord(row);
        } catch (UncheckedIOException e) {
            throw requireNonNull(e.getCause());
        }
        row.clear();
    }

    @Override
    public void finish() throws IOException {
        csv.flush();
    }
}
