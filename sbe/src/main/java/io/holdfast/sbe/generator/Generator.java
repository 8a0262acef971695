package io.holdfast.sbe.generator;

import io.holdfast.sbe.IrReader;
import io.holdfast.sbe.Schema;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import uk.co.real_logic.sbe.ir.Ir;
import uk.co.real_logic.sbe.ir.IrEncoder;
import uk.co.real_logic.sbe.xml.IrGenerator;
import uk.co.real_logic.sbe.xml.ParserOptions;
import uk.co.real_logic.sbe.xml.XmlSchemaParser;

/** The build's entry point. What is generated for a schema follows from the kinds of its messages. */
public final class Generator {
    private Generator() {}

    /** Takes the folder of schemas, the folder for sources, and the folder for resources. */
    public static void main(String[] args) throws Exception {
        SourceTree sources = new SourceTree(Path.of(args[1]));
        try (DirectoryStream<Path> files = Files.newDirectoryStream(Path.of(args[0]), "*.xml")) {
            for (Path file : files) {
                Ir ir = parse(file);
                generate(IrReader.read(ir), sources);
                save(ir, Path.of(args[2], Schema.resourceOf(ir.packageName())));
            }
        }
        sources.write();
    }

    private static Ir parse(Path file) throws Exception {
        ParserOptions strict =
                ParserOptions.builder().stopOnError(true).warningsFatal(true).build();
        try (InputStream in = Files.newInputStream(file)) {
            return new IrGenerator().generate(XmlSchemaParser.parse(in, strict));
        }
    }

    private static void generate(Schema schema, SourceTree sources) {
        if (!schema.messagesOf("row").isEmpty()) {
            new RowTables(schema, sources).generate();
            return;
        }
        new Views(schema, sources).generate();
        new Writers(schema, sources).generate();
        if (schema.messagesOf("event").isEmpty()) {
            new Records(schema, sources).generate();
            new RecordBridge(schema, sources).generate();
        }
    }

    private static void save(Ir ir, Path file) throws IOException {
        Files.createDirectories(file.getParent());
        Files.deleteIfExists(file);
        try (IrEncoder encoder = new IrEncoder(file.toString(), ir)) {
            encoder.encode();
        }
    }
}
