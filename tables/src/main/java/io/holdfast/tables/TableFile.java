package io.holdfast.tables;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/**
 * A CSV or xlsx file, and what its reader must be told because the file cannot say it.
 *
 * @param path the file, whose format is known by its contents
 * @param name what messages call it
 * @param encoding that of a CSV file
 * @param sheet the sheet of a workbook, or null for the only one that has the columns
 * @param decimalMark a point or a comma, or null to refuse numbers that could be read both ways
 * @param zone that of times that name none
 */
public record TableFile(
        Path path,
        String name,
        Charset encoding,
        @Nullable String sheet,
        @Nullable Character decimalMark,
        ZoneId zone) {
    public TableFile {
        if (decimalMark != null && decimalMark != '.' && decimalMark != ',') {
            throw new IllegalArgumentException("--decimal-mark must be . or ,");
        }
    }

    public TableFile(
            Path path, Charset encoding, @Nullable String sheet, @Nullable Character decimalMark, ZoneId zone) {
        this(path, path.toString(), encoding, sheet, decimalMark, zone);
    }

    public TableFile named(String other) {
        return new TableFile(path, other, encoding, sheet, decimalMark, zone);
    }

    public static TableFile of(Path path, Charset encoding) {
        return new TableFile(path, encoding, null, null, ZoneId.systemDefault());
    }

    IOException wrongEncoding() {
        return fault(
                "is not " + encoding + " text; name its encoding with --encoding, such as GBK, windows-1252 or UTF-16");
    }

    /** A fault of the whole file. {@code predicate} continues a sentence that begins with its name. */
    public IOException fault(String predicate) {
        return new UnusableFileException(name + " " + predicate);
    }
}
