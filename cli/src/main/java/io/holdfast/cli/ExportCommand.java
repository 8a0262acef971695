package io.holdfast.cli;

import static java.util.Objects.requireNonNull;

import io.holdfast.cli.files.StockExport;
import io.holdfast.client.HoldfastClient;
import io.holdfast.gateway.json.Json;
import io.holdfast.journal.DurableFiles;
import io.holdfast.protocol.Holdfast;
import io.holdfast.protocol.message.ListShelves;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Writes a store's stock to a file. */
@Command(
        name = "export",
        description =
                "Writes the stock of every SKU and location to a file that opens safely in a spreadsheet. Each row carries its"
                        + " time, so importing the file later does not undo what has happened since.",
        footer = "%nExample:%n  holdfast export stock.xlsx --data data",
        sortOptions = false)
final class ExportCommand implements Callable<Integer> {
    @Parameters(paramLabel = "FILE", description = "The new file: a workbook if its name ends in .xlsx, and else CSV.")
    private Path file = Path.of("");

    @Option(names = "--location", paramLabel = "NAME", description = "Only this location.")
    private @Nullable String location;

    @Option(names = "--replace", description = "Replace the file if it exists.")
    private boolean replace;

    @Mixin
    private ServerOptions server = new ServerOptions();

    @Mixin
    private Printer printer = new Printer();

    @Spec
    private @Nullable CommandSpec spec;

    @Override
    public Integer call() throws IOException {
        if (Files.exists(file) && !(replace && Files.isRegularFile(file))) {
            throw new IOException(file
                    + (Files.isRegularFile(file)
                            ? " exists; add --replace to write over it"
                            : " is not a regular file"));
        }
        Path target = Files.exists(file)
                ? file.toRealPath()
                : DurableFiles.parentOf(file).toRealPath().resolve(file.getFileName());
        ListShelves query =
                location == null ? ListShelves.of() : ListShelves.of().withLocation(location);
        try (Holdfast shop = HoldfastClient.connect(server.resolve())) {
            long rows = StockExport.write(
                    shop, query, target, requireNonNull(spec).commandLine().getErr());
            printer.print(Json.object()
                    .put("result", "OK")
                    .put("file", file.toString())
                    .put("rows", rows));
        }
        return 0;
    }
}
