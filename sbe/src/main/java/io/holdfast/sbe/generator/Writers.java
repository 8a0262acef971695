package io.holdfast.sbe.generator;

import static io.holdfast.sbe.generator.Java.each;
import static io.holdfast.sbe.generator.Java.fill;

import io.holdfast.sbe.Block;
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
        if (schema.messagesOf("event").isEmpty()) {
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
        String open = fill("""
                int start = sink.begin($0, $1, $2);
                byte[] buffer = out.bytes();
                int at = start + $3.HEADER_LENGTH;
                """, message.templateId(), body.length(),
                body.groups().isEmpty() ? body.length() + textLengths(body) : body.length() + " + Entries.HEADER_LENGTH", sinkType());
        add(
                message.name() + "Writer",
                fill(
                        """
                $0public final class $1Writer {
                    private final Output out;
                    private final $2 sink;

                    public $1Writer($2 sink) {
                        this.out = sink.output();
                        this.sink = sink;
                    }

                    $3}
                """,
                        Java.doc(message.description()),
                        message.name(),
                        sinkType(),
                        body.groups().isEmpty() ? whole(body, open) : inParts(body, open)));
    }

    private static String whole(Block body, String open) {
        return fill("""
                public void write($0) {
                    $1$2$3sink.end(start);
                }
                """, parameters(body.members()), open, scalars(body), texts(body));
    }

    private static String inParts(Block body, String open) {
        Block entry = body.groups().get(0).entry();
        String lastTexts = body.texts().isEmpty() ? "" : fill("int at = out.claim(0$0);\nbyte[] buffer = out.bytes();\n$1", textLengths(body), texts(body));
        return fill(
                """
                private int messageAt;
                private int groupAt;
                private int entryCount;

                public void begin($0) {
                    $1$2messageAt = start;
                    groupAt = at;
                    entryCount = 0;
                }

                public void add($3) {
                    int at = out.claim($7$9);
                    byte[] buffer = out.bytes();
                    $4$5entryCount++;
                }

                public void end($6) {
                    $8Entries.putHeader(out.bytes(), groupAt, $7, entryCount);
                    sink.end(messageAt);
                }
                """,
                parameters(body.scalars()),
                open,
                scalars(body),
                parameters(entry.members()),
                scalars(entry),
                texts(entry),
                parameters(body.texts()),
                entry.length(), lastTexts, textLengths(entry));
    }

    private static String parameters(List<? extends Member> members) {
        return Java.commas(
                members,
                member ->
                        (member instanceof Scalar scalar ? Java.flyweightType(scalar) : "Text") + " " + member.name());
    }

    /** A word may run past its block. What is written next covers that, or else the output's slack does. */
    private static String scalars(Block block) {
        return each(Word.of(block), word -> fill("Bytes.putLong(buffer, at + $0, $1);\n", word.offset(), word.packed()))
                + fill("at += $0;\n", block.length());
    }

    private static String texts(Block block) {
        return each(block.texts(), text -> fill("at = $0.$1(buffer, at);\n", text.name(), text.lengthSize() == Integer.BYTES ? "writeLarge" : "write"));
    }

    private static String textLengths(Block block) {
        return each(block.texts(), text -> fill(" + $0 + $1.length()", text.lengthSize(), text.name()));
    }

    private void bundle(String name, List<Message> messages) {
        if (messages.isEmpty()) {
            return;
        }
        Function<String, String> forEach = template ->
                each(messages, message -> fill(template, Java.decapitalized(message.name()), message.name()));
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
        return schema.messagesOf("event").isEmpty() ? "FrameSink" : "EventSink";
    }

    private void add(String className, String body) {
        sources.add(schema.packageName(), className, List.of(Java.CODEC, Java.MESSAGES), body);
    }
}
