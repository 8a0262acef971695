package io.holdfast.sbe.generator;

import static io.holdfast.sbe.generator.Java.each;
import static io.holdfast.sbe.generator.Java.fill;

import io.holdfast.sbe.Message;
import io.holdfast.sbe.Scalar;
import io.holdfast.sbe.Schema;
import java.util.List;

/** Generates a table class for each kind of row. Setters are package-private: only events may change state. */
final class RowTables {
    private static final String PLAIN_ROWS = """
            $0Rows(Arena arena) {
                super(arena, $1, "$0", ROW_LENGTH);
            }

            final int newRow() {
                return allocate();
            }

            final void freeRow(int row) {
                free(row);
            }
            """;

    private static final String NAMED_ROWS = """
            $0Rows(Arena arena, Table chunks, TextHasher hasher) {
                super(arena, $1, "$0", ROW_LENGTH, chunks, hasher);
            }

            final int newRow(Text name) {
                return allocate(name);
            }

            final void freeRow(int row) {
                freeNamed(row);
            }
            """;

    private final Schema schema;
    private final SourceTree sources;

    RowTables(Schema schema, SourceTree sources) {
        this.schema = schema;
        this.sources = sources;
    }

    void generate() {
        List<String> imports = List.of("io.holdfast.engine.memory.*", Java.CODEC, Java.MESSAGES);
        for (Message row : schema.messages()) {
            boolean named = row.body().scalars().get(0).name().equals("name");
            sources.add(
                    schema.packageName(),
                    row.name() + "Rows",
                    imports,
                    fill(
                            """
                    $0public class $1Rows extends $2 {
                        static final int SCHEMA_ID = $3;
                        static final int SCHEMA_VERSION = $4;
                        static final int ROW_LENGTH = $5;

                        $6$7}
                    """,
                            Java.doc(row.description()),
                            row.name(),
                            named ? "NamedTable" : "Table",
                            schema.id(),
                            schema.version(),
                            row.body().length(),
                            fill(named ? NAMED_ROWS : PLAIN_ROWS, row.name(), row.templateId()),
                            each(row.body().scalars(), RowTables::accessors)));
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

                /** Only for a row that this same event has made or changed, whose old value a snapshot already has. */
                final void init$7(int row, $1 value) {
                Memory.put$4(address(row, ROW_LENGTH) + $5, $6);
                }
                """,
                Java.doc(field.description()),
                Java.flyweightType(field),
                field.name(),
                Java.fromNumber(field, read),
                Java.width(field),
                field.offset(),
                Java.toNumber(field, "value"),
                Java.capitalized(field.name()));
    }
}
