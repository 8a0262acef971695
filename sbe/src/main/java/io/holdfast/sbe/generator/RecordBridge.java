package io.holdfast.sbe.generator;

import static io.holdfast.sbe.generator.Java.commas;
import static io.holdfast.sbe.generator.Java.each;
import static io.holdfast.sbe.generator.Java.fill;

import io.holdfast.sbe.Block;
import io.holdfast.sbe.Group;
import io.holdfast.sbe.Member;
import io.holdfast.sbe.Message;
import io.holdfast.sbe.Scalar;
import io.holdfast.sbe.Schema;
import java.util.List;

/** Generates the bridge between the API's records and the flyweights. */
final class RecordBridge {
    private final Schema schema;
    private final SourceTree sources;

    RecordBridge(Schema schema, SourceTree sources) {
        this.schema = schema;
        this.sources = sources;
    }

    void generate() {
        List<Message> commands = schema.messagesOf("read", "write");
        List<Message> replies = schema.messagesOf("reply");
        sources.add(
                schema.packageName(),
                "RecordCodec",
                List.of("java.time.Instant", Java.CODEC, Java.MESSAGES),
                fill(
                        """
                /** Writes command records and reads reply records. */
                public final class RecordCodec {
                    private RecordCodec() {}

                    /** Throws {@link InvalidMessageException} for a value that the wire would read as absent. */
                    public static void write(Command<?> any, FrameSink sink) {
                        $0throw new IllegalArgumentException("not a command of this protocol: " + any);
                    }

                    public static Record readReply(byte[] bytes, int start) {
                        int template = Frames.checkedTemplate(bytes, start);
                        return switch (template) {
                            $1default -> throw new InvalidMessageException("no reply has template " + template);
                        };
                    }
                $2}
                """,
                        each(commands, RecordBridge::write),
                        each(
                                replies,
                                reply -> fill(
                                        "case $0View.TEMPLATE_ID -> of(Frames.read(new $0View(), $0View.BLOCK_LENGTH, bytes, start));\n",
                                        reply.name())),
                        each(replies, reply -> read(reply.body()))));
    }

    private static String write(Message command) {
        Block body = command.body();
        String calls = body.groups().isEmpty()
                ? fill("writer.write($0);\n", arguments("command", body.members()))
                : fill(
                        """
                        writer.begin($0);
                        for (var entry : RecordValues.entries("$1", command.$1(), $2)) {
                            writer.add($3);
                        }
                        writer.end($4);
                        """,
                        arguments("command", body.scalars()),
                        body.groups().get(0).name(),
                        body.groups().get(0).maxCount(),
                        arguments("entry", body.groups().get(0).entry().members()),
                        arguments("command", body.texts()));
        return fill("""
                if (any instanceof $0 command) {
                    $0Writer writer = new $0Writer(sink);
                    $1return;
                }
                """, command.name(), calls);
    }

    private static String arguments(String owner, List<? extends Member> members) {
        return commas(members, member -> {
            String value = owner + "." + member.name() + "()";
            if (member instanceof Scalar scalar && scalar.required() && scalar.kind() != Scalar.Kind.TIME) {
                return value;
            }
            if (member instanceof Scalar scalar && scalar.kind() == Scalar.Kind.ENUM) {
                return fill("$0 == null ? Absent.CODE : $0.code()", value);
            }
            return fill("RecordValues.encode(\"$0\", $1)", member.name(), value);
        });
    }

    private static String read(Block block) {
        return fill("""

                private static $0 of($0View view) {
                    return $1;
                }
                """, block.name(), construct(block, "view"));
    }

    private static String construct(Block block, String view) {
        return fill("new $0($1)", block.name(), commas(Records.components(block), member -> component(member, view)));
    }

    private static String component(Member member, String view) {
        String value = view + "." + member.name() + "()";
        if (member instanceof Group group) {
            return fill("$0.map(entry -> $1)", value, construct(group.entry(), "entry"));
        }
        if (!(member instanceof Scalar scalar)) {
            return fill(member.required() ? "$0.toString()" : "$0.isEmpty() ? null : $0.toString()", value);
        }
        String converted =
                switch (scalar.kind()) {
                    case TIME -> "Instant.ofEpochMilli(" + value + ")";
                    case FLAG -> scalar.required() ? value : value + " != 0";
                    case ENUM -> scalar.required() ? value : scalar.values().name() + ".of(" + value + ")";
                    case INTEGER, OPAQUE -> value;
                };
        return scalar.required()
                ? converted
                : fill("$0.has$1() ? $2 : null", view, Java.capitalized(scalar.name()), converted);
    }
}
