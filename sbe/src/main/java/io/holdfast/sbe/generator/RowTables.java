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
            @SuppressWarnings("this-escape") // An annex only keeps the reference.
            $0Rows(Arena arena) {
                super(arena, $1, "$0", ROW_LENGTH);
            $2}

            final int newRow() {
                return allocate();
            }

            final void freeRow(int row) {
                free(row);
            }
            """;

    private static final String NAMED_ROWS = """
            @SuppressWarnings("this-escape") // An annex only keeps the reference.
            $0Rows(Arena arena, Table chunks, TextHasher hasher) {
                super(arena, $1, "$0", ROW_LENGTH, chunks, hasher);
            $2}

            final int newRow(Text name) {
                return allocate(name);
            }

            final void freeRow(int row) {
                freeNamed(row);
            }
            """;

    /** Writing what is there already is skipped, since it could give a blank page memory. */
    private static final String ANNEXED_FIELD = """

            $0public final $1 $2(int row) {
                return $3;
            }

            final void $2(int row, $1 value) {
                if (value != $2(row)) {
                    Memory.put$4($5.toWrite(row, $6) + $7, $8);
                }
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
        for (Message row : ofKind("row")) {
            List<Message> annexes = ofKind("annex").stream()
                    .filter(annex -> annex.reply().equals(row.name()))
                    .toList();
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
                            each(annexes, annex -> fill("private final Annex annex$0;\n", annex.templateId()))
                                    + fill(
                                            named ? NAMED_ROWS : PLAIN_ROWS,
                                            row.name(),
                                            row.templateId(),
                                            each(annexes, RowTables::construction)),
                            each(row.body().scalars(), RowTables::accessors)
                                    + each(
                                            annexes,
                                            annex -> each(annex.body().scalars(), field -> annexed(annex, field)))));
        }
    }

    private List<Message> ofKind(String kind) {
        return schema.messages().stream()
                .filter(message -> message.kind().equals(kind))
                .toList();
    }

    private static String construction(Message annex) {
        return fill(
                "annex$0 = new Annex(arena, $0, \"$1\", $2, this);\n",
                annex.templateId(),
                annex.name(),
                annex.body().length());
    }

    /** An optional number is stored so that zero means absent. */
    private static String annexed(Message annex, Scalar field) {
        String table = "annex" + annex.templateId();
        String flip = field.required() ? "" : " ^ Absent.LONG";
        int length = annex.body().length();
        String read =
                fill("Memory.get$0($1.toRead(row, $2) + $3)$4", Java.width(field), table, length, field.offset(), flip);
        return fill(
                ANNEXED_FIELD,
                Java.doc(field.description()),
                Java.flyweightType(field),
                field.name(),
                Java.fromNumber(field, read),
                Java.width(field),
                table,
                length,
                field.offset(),
                Java.toNumber(field, "value") + flip);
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
