package io.holdfast.cli.files;

import io.holdfast.protocol.Holdfast;
import io.holdfast.protocol.message.ListShelves;
import io.holdfast.protocol.message.Shelf;
import io.holdfast.protocol.message.ShelfPage;
import io.holdfast.tables.TableWriter;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** A store's shelves as a file that can be imported at any later time without undoing anything. */
public final class StockExport {
    private static final int PAGE_SIZE = 1000;
    private static final List<String> HEADINGS =
            List.of("sku", "location", "quantity", "asOf", "held", "committed", "free");

    private StockExport() {}

    /** Writes a workbook if the name ends in .xlsx, and else CSV. The file appears whole or not at all. Returns its rows. */
    public static long write(Holdfast shop, ListShelves query, Path file, PrintWriter err) throws IOException {
        Path draft = file.resolveSibling(
                "." + file.getFileName() + "." + ProcessHandle.current().pid());
        boolean workbook = file.toString().toLowerCase(Locale.ROOT).endsWith(".xlsx");
        draft.toFile().deleteOnExit();
        try {
            long rows = writeDraft(shop, query, draft, workbook, err);
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
            return rows;
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    private static long writeDraft(Holdfast shop, ListShelves query, Path draft, boolean workbook, PrintWriter err)
            throws IOException {
        try (FileChannel channel = FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
                Progress progress = new Progress(Optional.of(err), "Exporting", Progress.UNKNOWN)) {
            OutputStream out = new BufferedOutputStream(Channels.newOutputStream(channel), 1 << 16);
            TableWriter table = workbook ? TableWriter.xlsx(out, HEADINGS) : TableWriter.csv(out, HEADINGS);
            long rows = 0;
            for (ListShelves next = query.withLimit(PAGE_SIZE); next != null; ) {
                ShelfPage page = shop.call(next).value();
                for (Shelf shelf : page.shelves()) {
                    table.text(shelf.sku())
                            .text(shelf.location())
                            .number(shelf.settledOnHand())
                            .time(shelf.settledAt());
                    table.number(shelf.held())
                            .number(shelf.committed())
                            .number(shelf.free())
                            .endRow();
                    progress.step();
                    rows++;
                }
                Integer cursor = page.cursor();
                next = cursor == null ? null : next.withCursor(cursor);
            }
            table.finish();
            out.flush();
            channel.force(true);
            return rows;
        }
    }
}
