package io.holdfast.sbe.generator;

import static io.holdfast.sbe.generator.Java.each;
import static io.holdfast.sbe.generator.Java.fill;

import io.holdfast.sbe.Block;
import io.holdfast.sbe.Group;
import io.holdfast.sbe.Member;
import io.holdfast.sbe.Message;
import io.holdfast.sbe.Scalar;
import io.holdfast.sbe.Schema;
import java.util.List;
import java.util.function.Function;

/**
 * Generates the flyweights that write. A message without groups takes one {@code write}; one with a group takes
 * {@code begin}, an {@code add} for each entry, and {@code end}.
 */
final class Writers {
    private final Schema schema;
    private final SourceTree sources;

    Writers(Schema schema, SourceTree sources) {
        this.schema = schema;
        this.sources = sources;
    }

    void generate() {
        schema.messages().forEach(this::writer);
        bundle("ReplyWriters", schema.messagesOf("reply"));
        bundle("EventWriters", schema.messagesOf("event"));
        if (!isEvents()) {
            sources.add(Java.CODEC_PACKAGE, "WireSchema", List.of(), fill("""
                    /** The identity of the wire schema. */
                    public final class WireSchema {
                        public static final int ID = $0;
                        public static final int VERSION = $1;

                        private WireSchema() {}
                    }
                    """, schema.id(), schema.version()));
        }
    }

    private void writer(Message message) {
        Block body = message.body();
        if (body.groups().size() > 1) {
            throw new IllegalArgumentException(message.name() + " has more than one group");
        }
        add(
                message.name() + "Writer",
                fill(
                        """
                $0public final class $1Writer {
                    private final Output out;
                    private final $2 sink;
                    $3
                    public $1Writer($2 sink) {
                        this.out = sink.output();
                        this.sink = sink;
                    }

                    $4}
                """,
                        Java.doc(message.description()),
                        message.name(),
                        sinkType(),
                        forEvents("private final $0View view = new $0View();\n", message.name()),
                        body.groups().isEmpty() ? whole(message) : inParts(message)));
    }

    private String whole(Message message) {
        Block body = message.body();
        return fill(
                """
                public void write($0) {
                    $1$2$3}
                """,
                parameters(body.members()),
                opening(message, textLengths(body)),
                texts(body) + mirror("view", body.members()),
                closing("start"));
    }

    private String inParts(Message message) {
        Block body = message.body();
        Group group = body.groups().get(0);
        return fill(
                """
                private int messageAt;
                private int groupAt;
                private int entryCount;

                public void begin($0) {
                    $1messageAt = start;
                    groupAt = at;
                    entryCount = 0;
                $2}

                $3
                public void end($4) {
                    $5Entries.putHeader(out.bytes(), groupAt, $6, entryCount);
                    $7}
                """,
                parameters(body.scalars()),
                opening(message, " + Entries.HEADER_LENGTH"),
                mirror("view", body.scalars()) + forEvents("view.$0.clear();\n", group.name()),
                entry(group),
                parameters(body.texts()),
                body.texts().isEmpty()
                        ? ""
                        : claim("0" + textLengths(body)) + texts(body) + mirror("view", body.texts()),
                group.entry().length(),
                closing("messageAt"));
    }

    private String entry(Group group) {
        Block entry = group.entry();
        return fill(
                """
                public void add($0) {
                    $1entryCount++;
                $2}
                """,
                parameters(entry.members()),
                claim(entry.length() + textLengths(entry)) + scalars(entry) + texts(entry),
                forEvents("$1View entry = view.$0.add();\n", group.name(), entry.name())
                        + mirror("entry", entry.members()));
    }

    private String opening(Message message, String alsoClaimed) {
        return fill(
                        """
                int start = sink.begin($0, $1$2);
                byte[] outBytes = out.bytes();
                int at = start + $3.HEADER_LENGTH;
                """,
                        message.templateId()
                                + (isEvents() ? "" : ", " + message.body().length()),
                        message.body().length(),
                        alsoClaimed,
                        sinkType())
                + scalars(message.body());
    }

    private String closing(String start) {
        return fill("sink.end($0);\n", start) + forEvents("view.sendTo(sink.applier());\n");
    }

    /** An event is applied as it is written. Filling its view here costs far less than reading the bytes back. */
    private String mirror(String view, List<? extends Member> members) {
        return each(
                members,
                member -> forEvents(
                        "$0.$1 = $2;\n",
                        view,
                        member.name(),
                        member instanceof Scalar scalar ? Java.toNumber(scalar, member.name()) : member.name()));
    }

    private String forEvents(String template, Object... values) {
        return isEvents() ? fill(template, values) : "";
    }

    private boolean isEvents() {
        return !schema.messagesOf("event").isEmpty();
    }

    private static String claim(String length) {
        return fill("int at = out.claim($0);\nbyte[] outBytes = out.bytes();\n", length);
    }

    private static String parameters(List<? extends Member> members) {
        return Java.commas(
                members,
                member ->
                        (member instanceof Scalar scalar ? Java.flyweightType(scalar) : "Text") + " " + member.name());
    }

    /** A word may run past its block. What is written next covers that, or else the output's slack does. */
    private static String scalars(Block block) {
        return each(
                        Word.of(block),
                        word -> fill("Bytes.putLong(outBytes, at + $0, $1);\n", word.offset(), word.packed()))
                + fill("at += $0;\n", block.length());
    }

    private static String texts(Block block) {
        return each(
                block.texts(),
                text -> fill(
                        "at = $0.$1(outBytes, at);\n",
                        text.name(),
                        text.lengthSize() == Integer.BYTES ? "writeLarge" : "write"));
    }

    private static String textLengths(Block block) {
        return each(block.texts(), text -> fill(" + $0 + $1.length()", text.lengthSize(), text.name()));
    }

    private void bundle(String name, List<Message> messages) {
        if (messages.isEmpty()) {
            return;
        }
        Function<String, String> forEach =
                template -> each(messages, message -> fill(template, Java.identifier(message), message.name()));
        add(
                name,
                fill(
                        """
                /** One reusable writer for each message, all into the same sink. */
                public final class $0 {
                    $2
                    public $0($1 sink) {
                        $3}
                $4}
                """,
                        name,
                        sinkType(),
                        forEach.apply("private final $1Writer $0;\n"),
                        forEach.apply("$0 = new $1Writer(sink);\n"),
                        forEach.apply("\npublic $1Writer $0() {\nreturn $0;\n}\n")));
    }

    private String sinkType() {
        return isEvents() ? "EventLog" : "FrameSink";
    }

    private void add(String className, String body) {
        sources.add(schema.packageName(), className, List.of(Java.CODEC, Java.MESSAGES), body);
    }
}
