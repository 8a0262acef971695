package io.holdfast.tables;

import static java.util.Objects.requireNonNull;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A CSV file under one separator. */
final class CsvGrid implements Grid {
    static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|', '，');

    private static final int MAX_CELL_CHARS = 1 << 20;

    /** A line added after the file. FastCSV lets an open quote swallow all the rows below it, and so this one too. */
    private static final String END = "\uFFFFend";

    private final TableFile file;
    private final char separator;
    private final CsvReader<CsvRecord> csv;
    private final Iterator<CsvRecord> records;

    CsvGrid(TableFile file, char separator) throws IOException {
        this.file = file;
        this.separator = separator;
        csv = CsvReader.builder()
                .fieldSeparator(separator)
                .allowExtraFields(true)
                .allowMissingFields(true)
                .trimWhitespacesAroundQuotes(true)
                .maxBufferSize(MAX_CELL_CHARS)
                .ofCsvRecord(new Framed(Files.newBufferedReader(file.path(), file.encoding())));
        records = csv.iterator();
    }

    @Override
    public @Nullable Cells next() throws IOException {
        CsvRecord record = fetch();
        if (record == null || record.getField(0).equals(END)) {
            return null;
        }
        String[] texts = new String[record.getFieldCount()];
        if (record.getField(texts.length - 1).endsWith(END)) {
            throw file.fault("has a quote on line " + record.getStartingLineNumber() + " that is never closed");
        }
        for (int i = 0; i < texts.length; i++) {
            texts[i] = Words.trim(record.getField(i));
        }
        return new Cells(record.getStartingLineNumber(), texts, null);
    }

    private @Nullable CsvRecord fetch() throws IOException {
        try {
            return records.hasNext() ? records.next() : null;
        } catch (UncheckedIOException e) {
            throw e.getCause() instanceof CharacterCodingException
                    ? file.wrongEncoding()
                    : requireNonNull(e.getCause());
        } catch (CsvParseException e) {
            String place = String.valueOf(e.getMessage()).replaceFirst("\\D*", "");
            throw file.fault("is not CSV from line " + (place.isEmpty() ? "1" : place)
                    + ": a quote is out of place, a cell has over a million characters, or a row over 16,384 cells");
        }
    }

    @Override
    public Optional<Character> separator() {
        return Optional.of(separator);
    }

    @Override
    public void close() throws IOException {
        csv.close();
    }

    /** The text with {@link #END} after it, and with a space for its byte-order mark, which would hide a first quote. */
    private static final class Framed extends Reader {
        private final Reader text;
        private final Reader end = new StringReader("\n" + END);
        private boolean begun;

        Framed(Reader text) {
            this.text = text;
        }

        @Override
        public int read(char[] buffer, int offset, int length) throws IOException {
            int count = text.read(buffer, offset, length);
            if (!begun && count > 0 && buffer[offset] == '\uFEFF') {
                buffer[offset] = ' ';
            }
            begun = true;
            return count < 0 ? end.read(buffer, offset, length) : count;
        }

        @Override
        public void close() throws IOException {
            text.close();
        }
    }
}
