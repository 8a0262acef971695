package io.holdfast.sbe.generator;

import static io.holdfast.sbe.generator.Java.commas;
import static io.holdfast.sbe.generator.Java.each;
import static io.holdfast.sbe.generator.Java.fill;

import io.holdfast.sbe.Block;
import io.holdfast.sbe.Enumeration;
import io.holdfast.sbe.Group;
import io.holdfast.sbe.Member;
import io.holdfast.sbe.Message;
import io.holdfast.sbe.Scalar;
import io.holdfast.sbe.Schema;
import java.util.List;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Generates the Java API: enums, an immutable record for each message, and a method for each command. */
final class Records {
    private static final List<String> IMPORTS = List.of(
            "java.time.Instant",
            "java.util.List",
            "java.util.Objects",
            "org.jspecify.annotations.Nullable",
            Java.MESSAGES);

    private final Schema schema;
    private final SourceTree sources;
    private final String root;

    Records(Schema schema, SourceTree sources) {
        this.schema = schema;
        this.sources = sources;
        this.root = schema.packageName().substring(0, schema.packageName().lastIndexOf('.'));
    }

    void generate() {
        schema.enumerations().forEach(this::enumeration);
        Set<String> sent = schema.messagesOf("read", "write").stream()
                .flatMap(command -> command.body().groups().stream())
                .map(group -> group.entry().name())
                .collect(Collectors.toSet());
        for (Group group : Java.entryTypes(schema)) {
            Block entry = group.entry();
            record(entry, "One of the " + group.name() + " of a message.", "", sent.contains(entry.name()));
        }
        for (Message message : schema.messagesOf("read", "write", "reply")) {
            String kind = message.kind().equals("write") ? "Write" : "Command";
            String parent = message.isCommand() ? fill("implements $0<$1> ", kind, message.reply()) : "";
            record(message.body(), message.description(), parent, message.isCommand());
        }
        operations();
    }

    /** A record's components. Every reply starts with a result and a duplicate flag, which {@code Reply} carries. */
    static List<Member> components(Block block) {
        return block.members().stream()
                .filter(member -> !List.of("result", "duplicate").contains(member.name()))
                .toList();
    }

    private void record(Block block, String description, String parent, boolean isInput) {
        List<Member> members = components(block);
        sources.add(
                root + ".message",
                block.name(),
                IMPORTS,
                fill(
                        """
                /**
                 * $0
                 *
                $1 */
                public record $2($3) $4{
                    public $2 {
                        $5}
                $6}
                """,
                        description,
                        each(members, member -> fill("* @param $0 $1\n", member.name(), member.description())),
                        block.name(),
                        commas(
                                members,
                                member -> (isNullable(member, isInput) ? "@Nullable " : "") + type(member) + " "
                                        + member.name()),
                        parent,
                        each(members, member -> guard(member, isInput)),
                        isInput ? factories(block) + each(members, member -> wither(block, member)) : ""));
    }

    private static boolean isNullable(Member member, boolean isInput) {
        return !member.required() && (isInput || !(member instanceof Group));
    }

    private static String guard(Member member, boolean isInput) {
        if (member instanceof Group) {
            return fill(
                    isNullable(member, isInput)
                            ? "$0 = $0 == null ? null : List.copyOf($0);\n"
                            : "$0 = List.copyOf($0);\n",
                    member.name());
        }
        boolean isObject = Character.isUpperCase(type(member).charAt(0));
        return member.required() && isObject ? fill("Objects.requireNonNull($0, \"$0\");\n", member.name()) : "";
    }

    private static String factories(Block block) {
        return each(
                signatures(block),
                signature -> fill(
                        """

                /** With the required fields alone. */
                public static $0 of($1) {
                    return new $0($2);
                }
                """,
                        block.name(),
                        signature,
                        commas(
                                block.members(),
                                member -> !member.required()
                                        ? "null"
                                        : signature.endsWith("... " + member.name())
                                                ? "List.of(" + member.name() + ")"
                                                : member.name())));
    }

    /** The required members as parameters; if the last is a list, also with that as varargs. */
    private static List<String> signatures(Block block) {
        String plain = commas(required(block), member -> type(member) + " " + member.name());
        return Stream.of(plain, plain.replaceFirst("List<(\\w+)> (\\w+)$", "$1... $2"))
                .distinct()
                .toList();
    }

    private static List<Member> required(Block block) {
        return block.members().stream().filter(Member::required).toList();
    }

    private static String wither(Block block, Member changed) {
        if (changed.required() && !changed.name().equals("key")) {
            return "";
        }
        String type = changed instanceof Scalar scalar ? plainType(scalar) : type(changed);
        return fill(
                """

                $0public $1 with$2($3 $4) {
                    return new $1($5);
                }
                """,
                Java.doc(changed.description()),
                block.name(),
                Java.capitalized(changed.name()),
                type,
                changed.name(),
                commas(block.members(), Member::name));
    }

    private static String type(Member member) {
        if (member instanceof Scalar scalar) {
            String plain = plainType(scalar);
            return scalar.required() ? plain : plain.equals("int") ? "Integer" : Java.capitalized(plain);
        }
        return member instanceof Group group ? "List<" + group.entry().name() + ">" : "String";
    }

    private static String plainType(Scalar scalar) {
        return switch (scalar.kind()) {
            case FLAG -> "boolean";
            case TIME -> "Instant";
            case ENUM -> scalar.values().name();
            case INTEGER, OPAQUE -> Java.flyweightType(scalar);
        };
    }

    private void operations() {
        sources.add(
                root, "Operations", IMPORTS, fill("""
                /** A blocking method for each command. Pass the command's record to set its optional fields. */
                public interface Operations {
                    /** Sends a command and waits for its reply. A refusal is a reply, not an exception. */
                    <R> Reply<R> call(Command<R> command);
                $0}
                """, each(schema.messagesOf("read", "write"), Records::operation)));
    }

    private static String operation(Message command) {
        BinaryOperator<String> method = (parameters, argument) -> fill(
                """

                $0default Reply<$1> $2($3) {
                    return call($4);
                }
                """, Java.doc(command.description()), command.reply(), Java.identifier(command), parameters, argument);
        String built = fill("$0.of($1)", command.name(), commas(required(command.body()), Member::name));
        return method.apply(command.name() + " command", "command")
                + each(signatures(command.body()), signature -> method.apply(signature, built));
    }

    private void enumeration(Enumeration type) {
        sources.add(
                root + ".message",
                type.name(),
                List.of(),
                fill(
                        """
                $0public enum $1 {
                    $2;

                    private static final $1[] BY_CODE = new $1[256];

                    static {
                        for ($1 value : values()) {
                            BY_CODE[value.code] = value;
                        }
                    }

                    private final int code;
                    private final String description;

                    $1(int code, String description) {
                        this.code = code;
                        this.description = description;
                    }

                    public static boolean isKnown(int code) {
                        return BY_CODE[code] != null;
                    }

                    /** The value with a known code. */
                    public static $1 of(int code) {
                        return BY_CODE[code];
                    }

                    /** The stable number on the wire. */
                    public int code() {
                        return code;
                    }

                    public String description() {
                        return description;
                    }
                }
                """,
                        Java.doc(type.description()),
                        type.name(),
                        each(
                                type.values(),
                                value -> fill(
                                        "$0$1($2, \"$3\"),\n",
                                        Java.doc(value.description()),
                                        value.name(),
                                        value.code(),
                                        value.description()))));
    }
}
