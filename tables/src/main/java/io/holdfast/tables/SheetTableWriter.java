package io.holdfast.tables;

import java.io.IOException;
import java.io.OutputStream;
import java.util.stream.IntStream;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;

/** An xlsx workbook. Its text is inline, since a table of shared strings would stay in memory. */
final class SheetTableWriter extends TableWriter {
    private static final int ROWS_A_FLUSH = 1024;
    private static final int COLUMN_WIDTH = 24;

    private final Workbook workbook;
    private final Worksheet sheet;
    private int row;
    private int column;

    SheetTableWriter(OutputStream out, int columns) {
        workbook = new Workbook(out, "Holdfast", null);
        sheet = workbook.newWorksheet("Sheet1");
        sheet.freezePane(0, 1);
        IntStream.range(0, columns).forEach(each -> sheet.width(each, COLUMN_WIDTH));
    }

    @Override
    public TableWriter text(String text) {
        return verbatim(SheetEscapes.encode(TextGuard.addIfMisread(text)));
    }

    @Override
    public TableWriter number(long number) {
        if (hasRoom()) {
            sheet.value(row, column++, number);
        }
        return this;
    }

    @Override
    TableWriter verbatim(String text) {
        if (hasRoom()) {
            sheet.inlineString(row, column++, text);
        }
        return this;
    }

    @Override
    public void endRow() throws IOException {
        if (!hasRoom()) {
            throw new IOException(
                    "an xlsx sheet holds at most " + Worksheet.MAX_ROWS + " rows; write a CSV file instead");
        }
        column = 0;
        if (++row % ROWS_A_FLUSH == 0) {
            sheet.flush();
        }
    }

    @Override
    public void finish() throws IOException {
        workbook.finish();
    }

    private boolean hasRoom() {
        return row < Worksheet.MAX_ROWS;
    }
}
