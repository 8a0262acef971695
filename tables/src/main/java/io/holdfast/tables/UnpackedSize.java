package io.holdfast.tables;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Collections;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/** A workbook can unpack to a thousand times its size, and all of it but the sheets is read into memory. */
public final class UnpackedSize {
    private static final int BUFFER_BYTES = 64 << 10;

    private UnpackedSize() {}

    /** Refuses a workbook whose sheets, or whose other parts, unpack to more than so many bytes. Other files pass. */
    public static void check(TableFile file, long sheetBytes, long otherBytes) throws IOException {
        if (!HeaderSearch.isWorkbook(file)) {
            return;
        }
        long sheets = 0;
        long others = 0;
        try (ZipFile zip = new ZipFile(file.path().toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                if (entry.getName().matches("(?i).*/worksheets/[^/]*")) {
                    sheets += lengthOf(zip, entry, sheetBytes - sheets);
                } else {
                    others += lengthOf(zip, entry, otherBytes - others);
                }
                if (sheets > sheetBytes || others > otherBytes) {
                    throw file.fault("unpacks to more than "
                            + (sheets > sheetBytes
                                    ? (sheetBytes >> 20) + " MiB of sheets"
                                    : (otherBytes >> 20) + " MiB beside its sheets")
                            + "; save it as CSV");
                }
            }
        } catch (ZipException | EOFException e) {
            throw SheetGrid.damaged(file, e);
        }
    }

    /** Counts, since an entry's stated size may be wrong, and stops soon after {@code most}. */
    private static long lengthOf(ZipFile zip, ZipEntry entry, long most) throws IOException {
        byte[] buffer = new byte[BUFFER_BYTES];
        long length = 0;
        try (InputStream in = zip.getInputStream(entry)) {
            for (int count = 0; count >= 0 && length <= most; count = in.read(buffer)) {
                length += count;
            }
        }
        return length;
    }
}
