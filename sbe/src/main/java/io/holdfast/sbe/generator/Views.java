package io.holdfast.sbe.generator;

import static io.holdfast.sbe.generator.Java.each;
import static io.holdfast.sbe.generator.Java.fill;

import io.holdfast.sbe.Block;
import io.holdfast.sbe.Group;
import io.holdfast.sbe.Member;
import io.holdfast.sbe.Message;
import io.holdfast.sbe.Scalar;
import io.holdfast.sbe.Schema;
import io.holdfast.sbe.VarData;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Generates the flyweights that read: one pass checks a message and notes where its parts lie. */
final class Views {
    private final Schema schema;
    private final SourceTree sources;

    Views(Schema schema, SourceTree sources) {
        this.schema = schema;
        this.sources = sources;
    }

    void generate() {
        for (Group group : Java.entryTypes(schema)) {
            view(group.entry(), group.description(), "View", "");
        }
        schema.messages().forEach(this::messageView);
        List<Message> commands = schema.messagesOf("read", "write");
        if (commands.isEmpty()) {
            eventReader(schema.messages());
        } else {
            commandViews(commands);
        }
    }

    private void messageView(Message message) {
        String constants = fill("""
                public static final int TEMPLATE_ID = $0;
                """, message.templateId());
        String dispatch = !message.isCommand()
                ? ""
                : fill("""

                public $0View() {
                    super(TEMPLATE_ID, $1);
                }
                """, message.name(), Java.commas(schema.rolesOf(message), role -> "Role." + role.name()));
        if (message.kind().equals("event")) {
            view(
                    message.body(),
                    message.description(),
                    "EventView",
                    constants + fill("""

                    @Override
                    public void sendTo(EventHandler handler) {
                    handler.$1().$0(this);
                    }
                    """, Java.identifier(message), Java.decapitalized(message.reply())));
        } else {
            view(
                    message.body(),
                    message.description(),
                    message.isCommand() ? "CommandView" : "View",
                    constants + dispatch);
        }
    }

    private void view(Block block, String description, String parent, String extra) {
        List<VarData> ownTexts = block.texts().stream()
                .filter(text ->
                        !(!parent.equals("View") && List.of("key", "order").contains(text.name())))
                .toList();
        String fields = each(
                        block.scalars(),
                        scalar -> fill("$0 $1;\n", scalar.size() == Long.BYTES ? "long" : "int", scalar.name()))
                + each(
                        block.groups(),
                        group -> fill("""
                final Entries<$1View> $0 = new Entries<>($1View::new, new $1View[0]);
                """, group.name(), group.entry().name()))
                + each(ownTexts, text -> fill("Text $0 = new Text();\n", text.name()));
        String reading = each(Word.of(block), Views::readWord)
                + each(block.scalars(), Views::check)
                + each(block.groups(), Views::readGroup)
                + each(block.texts(), Views::readText);
        String accessors = each(block.scalars(), Views::accessors)
                + each(
                        block.groups(),
                        group -> getter(group, "Entries<" + group.entry().name() + "View>", group.name()))
                + each(ownTexts, text -> getter(text, "Text", text.name()));
        add(
                block.name() + "View",
                fill(
                        """
                $0public final class $1View extends $2 {
                    public static final int BLOCK_LENGTH = $3;
                    $4
                    $5
                    @Override
                    public int read(byte[] bytes, int start, int end) {
                        int at = begin(start, BLOCK_LENGTH, end);
                        $6return at;
                    }
                $7}
                """,
                        Java.doc(description),
                        block.name(),
                        parent,
                        block.length(),
                        extra,
                        fields,
                        reading,
                        accessors));
    }

    private static String readWord(Word word) {
        String variable = "word" + word.offset();
        return fill("long $0 = Bytes.getLong(bytes, start + $1);\n", variable, word.offset())
                + each(word.scalars(), scalar -> fill("$0 = $1;\n", scalar.name(), word.unpacked(scalar, variable)));
    }

    private static String check(Scalar scalar) {
        boolean unbounded = scalar.size() >= Integer.BYTES
                ? scalar.min() == scalar.nullValue() + 1
                : scalar.max() == scalar.nullValue() - 1;
        if (unbounded) {
            return "";
        }
        String check = scalar.kind() == Scalar.Kind.ENUM
                ? fill(
                        "checkKnown(\"$0\", $1.isKnown($2));\n",
                        scalar.name(),
                        scalar.values().name(),
                        scalar.name())
                : fill("checkRange(\"$0\", $1, $2L, $3L);\n", scalar.name(), scalar.name(), scalar.min(), scalar.max());
        return scalar.required() ? check : fill("if (has$0()) {\n$1}\n", Java.capitalized(scalar.name()), check);
    }

    private static String readGroup(Group group) {
        return fill("""
                $0.begin("$0", bytes, at, end, $1View.BLOCK_LENGTH, $2, $3);
                at += Entries.HEADER_LENGTH;
                for (int i = 0; i < $0.size(); i++) {
                    try {
                        at = $0.get(i).read(bytes, at, end);
                    } catch (InvalidMessageException e) {
                        throw e.within("$0", i);
                    }
                }
                """, group.name(), group.entry().name(), group.required() ? 1 : 0, group.maxCount());
    }

    private static String readText(VarData text) {
        if (text.isName()) {
            return fill(
                    "at = Names.$1(\"$0\", $0, bytes, at, end);\n",
                    text.name(),
                    text.required() ? "read" : "readOptional");
        }
        return fill(
                "at = $0.$1(bytes, at, end);\n",
                text.name(),
                text.lengthSize() == Integer.BYTES ? "readLarge" : "read");
    }

    private static String accessors(Scalar scalar) {
        String getter = getter(scalar, Java.flyweightType(scalar), Java.fromNumber(scalar, scalar.name()));
        if (scalar.required()) {
            return getter;
        }
        boolean flag = scalar.kind() == Scalar.Kind.FLAG;
        return getter
                + fill(
                        """

                public boolean has$1() {
                    return $0() != $2;
                }

                public $3 $0Or($3 fallback) {
                    return has$1() ? $0()$4 : fallback;
                }
                """,
                        scalar.name(),
                        Java.capitalized(scalar.name()),
                        Java.literal(scalar, scalar.nullValue()),
                        flag ? "boolean" : Java.flyweightType(scalar),
                        flag ? " != 0" : "");
    }

    private static String getter(Member member, String type, String value) {
        return fill("""

                $0public $1 $2() {
                    return $3;
                }
                """, Java.doc(member.description()), type, member.name(), value);
    }

    private void commandViews(List<Message> commands) {

        add(
                "CommandViews",
                fill(
                        """
                /** One reusable view of each command. */
                public final class CommandViews {
                    public static final int COUNT = $3;

                $0
                    public static boolean isWrite(int template) {
                        return switch (template) {
                            case $2 -> true;
                            default -> false;
                        };
                    }

                    /** Reads the frame at {@code start}, or throws {@link InvalidMessageException}. */
                    public CommandView read(byte[] bytes, int start) {
                        int template = Frames.checkedTemplate(bytes, start);
                        return switch (template) {
                            $1default -> throw new InvalidMessageException("no command has template " + template);
                        };
                    }
                }
                """,
                        viewFields(commands),
                        each(commands, command -> fill("""
                case $1View.TEMPLATE_ID -> {
                    int body = Frames.checkedBody(bytes, start, $1View.BLOCK_LENGTH);
                    int end = Frames.end(bytes, start);
                    View.checkEnd($0.read(bytes, body, end), end);
                    $0.locate(bytes, body, end);
                    yield $0;
                }
                """, Java.identifier(command), command.name())),
                        Java.commas(schema.messagesOf("write"), write -> write.name() + "View.TEMPLATE_ID"),
                        commands.size()));
    }

    private void eventReader(List<Message> events) {
        Map<String, List<Message>> groups =
                events.stream().collect(Collectors.groupingBy(Message::reply, TreeMap::new, Collectors.toList()));
        groups.forEach((group, members) -> handler(group + "Events", members));
        add(
                "EventHandler",
                fill("""
                /** Has a handler for each group of events. */
                public interface EventHandler {
                $0}
                """, each(groups.keySet(), group -> fill("$0Events $1();\n", group, Java.decapitalized(group)))));
        add(
                "EventViews",
                fill(
                        """
                /** One reusable view of each event. */
                public final class EventViews {
                    public static final int SCHEMA_ID = $2;
                    public static final int VERSION = $3;

                    $0
                    /** Reads one event, or throws {@link InvalidMessageException}. */
                        public EventView read(int template, byte[] bytes, int start, int end) {
                        return switch (template) {
                            $1default -> throw new InvalidMessageException("no event has template " + template);
                        };
                    }
                }
                """,
                        viewFields(events),
                        each(events, event -> fill("""
                case $1View.TEMPLATE_ID -> {
                    View.checkEnd($0.read(bytes, start, end), end);
                    yield $0;
                }
                """, Java.identifier(event), event.name())),
                        schema.id(),
                        schema.version()));
    }

    private static String viewFields(List<Message> messages) {
        return each(
                messages,
                message -> fill("private final $1View $0 = new $1View();\n", Java.identifier(message), message.name()));
    }

    private void handler(String name, List<Message> messages) {
        add(
                name,
                fill(
                        """
                /** Has a method for each message, so that a new one cannot be forgotten. */
                public interface $0 {
                    $1}
                """,
                        name,
                        each(
                                messages,
                                message -> fill("void $0($1View view);\n", Java.identifier(message), message.name()))));
    }

    private void add(String className, String body) {
        sources.add(schema.packageName(), className, List.of(Java.CODEC, Java.MESSAGES), body);
    }
}
