package io.holdfast.sbe.generator;

import static io.holdfast.sbe.generator.Java.each;
import static io.holdfast.sbe.generator.Java.fill;

import io.holdfast.sbe.Message;
import io.holdfast.sbe.Scalar;
import io.holdfast.sbe.Schema;
import java.util.List;

/** Generates a table class for each kind of row. Setters are package-private: only events may change state. */
final class RowTables {
    private final Schema schema;
    private final SourceTree sources;

    RowTables(Schema schema, SourceTree sources) {
        this.schema = schema;
        this.sources = sources;
    }

    void generate() {
        List<String> imports = List.of("io.holdfast.engine.memory.*", Java.MESSAGES);
        for (Message row : schema.messages()) {
            sources.add(
                    schema.packageName(),
                    row.name() + "Rows",
                    imports,
                    fill(
                            """
                    $0public class $1Rows extends Table {
                        static final int SCHEMA_ID = $5;
                        static final int SCHEMA_VERSION = $6;
                        static final int ROW_LENGTH = $3;

                        $1Rows(Arena arena) {
                            super(arena, $2, "$1", ROW_LENGTH);
                        }

                        final int newRow() {
                            return allocate();
                        }

                        final void freeRow(int row) {
                            free(row);
                        }
                    $4}
                    """,
                            Java.doc(row.description()),
                            row.name(),
                            row.templateId(),
                            row.body().length(),
                            each(row.body().scalars(), RowTables::accessors),
                            schema.id(),
                            schema.version()));
        }
    }

    private static String accessors(Scalar field) {
        if (field.kind() == Scalar.Kind.OPAQUE) {
            return fill("\nstatic final int $0 = $1;\n", Java.constant(field.name()), field.offset());
        }
        String read = fill("Memory.get$0(address(row, ROW_LENGTH) + $1)", Java.width(field), field.offset());
        return fill(
                """

                $0public final $1 $2(int row) {
                    return $3;
                }

                final void $2(int row, $1 value) {
                    Memory.put$4(addressToChange(row, ROW_LENGTH) + $5, $6);
                }
                """,
                Java.doc(field.description()),
                Java.flyweightType(field),
                field.name(),
                Java.fromNumber(field, read),
                Java.width(field),
                field.offset(),
                Java.toNumber(field, "value"));
    }
}
