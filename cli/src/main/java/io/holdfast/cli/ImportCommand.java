package io.holdfast.cli;

import static java.util.Objects.requireNonNull;

import io.holdfast.cli.files.FileImport;
import io.holdfast.cli.files.ImportOptions;
import io.holdfast.cli.files.ImportPrintout;
import io.holdfast.cli.files.Origin;
import io.holdfast.client.HoldfastClient;
import io.holdfast.protocol.Holdfast;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Loads a file of stock, routes or live orders. */
@Command(
        name = "import",
        description =
                "Loads stock, routes or live orders from a CSV or xlsx file: a plain table, or an export of Shopify, Magento or"
                        + " WooCommerce. Columns are found by their English or Chinese headings. It lists every row that it leaves out, and is safe to run twice.",
        footer = {
            "%nExamples:",
            "  holdfast import stock.csv --dry-run",
            "  holdfast import stock.xlsx --data data --as-of 2030-01-31T08:00:00Z --create-locations",
            "  holdfast import orders.csv --data data --kind orders"
        },
        abbreviateSynopsis = true,
        sortOptions = false)
final class ImportCommand implements Callable<Integer> {
    @Parameters(paramLabel = "FILE", description = "The CSV or xlsx file.")
    private Path file = Path.of("");

    @Option(names = "--dry-run", description = "Show what would be loaded. It needs no server, and asks none.")
    private boolean dryRun;

    @Option(names = "--create-locations", description = "Declare the locations that the store does not have.")
    private boolean createLocations;

    @Mixin
    private ImportOptions options = new ImportOptions();

    @Mixin
    private TableOptions tables = new TableOptions();

    @Mixin
    private ServerOptions server = new ServerOptions();

    @Mixin
    private Printer printer = new Printer();

    @Spec
    private @Nullable CommandSpec spec;

    @Override
    public Integer call() throws IOException {
        PrintWriter err = requireNonNull(spec).commandLine().getErr();
        if (dryRun) {
            try (FileImport read = read(err)) {
                ImportPrintout printout = new ImportPrintout(read, printer.out(), err);
                return (printer.isJson() ? printout.previewAsJson() : printout.preview(printer::print)) ? 0 : 1;
            }
        }
        try (Holdfast shop = HoldfastClient.connect(server.resolve());
                FileImport read = read(err)) {
            ImportPrintout printout = new ImportPrintout(read, printer.out(), err);
            boolean succeeded = printer.isJson()
                    ? printout.applyAsJson(shop, createLocations)
                    : printout.apply(shop, createLocations, printer::print);
            return succeeded ? 0 : 1;
        }
    }

    private FileImport read(PrintWriter err) throws IOException {
        return new FileImport(Origin.local(tables.of(file), err), options);
    }
}
