package io.holdfast.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.holdfast.tables.TableFile;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of every command that reads CSV or xlsx files. */
final class TableOptions {
    @Option(
            names = "--encoding",
            paramLabel = "NAME",
            description = "The encoding of a CSV file, such as GBK. Default: UTF-8.")
    private Charset encoding = UTF_8;

    @Option(
            names = "--sheet",
            paramLabel = "NAME",
            description = "The sheet of a workbook, if more than one has the columns.")
    private @Nullable String sheet;

    @Option(
            names = "--decimal-mark",
            paramLabel = "MARK",
            description = "A point or a comma, for numbers such as 1.500 that could be read both ways.")
    private @Nullable Character decimalMark;

    @Option(
            names = "--time-zone",
            paramLabel = "ZONE",
            description = "For times that name none, such as Asia/Shanghai. Default: this machine's.")
    private ZoneId zone = ZoneId.systemDefault();

    TableFile of(Path path) {
        return new TableFile(path, encoding, sheet, decimalMark, zone);
    }
}
