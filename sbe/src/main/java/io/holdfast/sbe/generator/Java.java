package io.holdfast.sbe.generator;

import static java.util.stream.Collectors.joining;

import io.holdfast.sbe.Block;
import io.holdfast.sbe.Group;
import io.holdfast.sbe.Message;
import io.holdfast.sbe.Scalar;
import io.holdfast.sbe.Schema;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.SourceVersion;

/** How a schema's names and types are spelled in Java. */
final class Java {
    static final String CODEC_PACKAGE = "io.holdfast.protocol.codec";
    static final String CODEC = CODEC_PACKAGE + ".*";
    static final String MESSAGES = "io.holdfast.protocol.message.*";

    private Java() {}

    /** Fills {@code $0}, {@code $1}… in a template. */
    static String fill(String template, Object... values) {
        return Pattern.compile("\\$(\\d)")
                .matcher(template)
                .replaceAll(hole -> Matcher.quoteReplacement(values[Integer.parseInt(hole.group(1))].toString()));
    }

    static <T> String each(Collection<T> items, Function<T, String> source) {
        return items.stream().map(source).collect(joining());
    }

    static <T> String commas(Collection<T> items, Function<T, String> source) {
        return items.stream().map(source).collect(joining(", "));
    }

    static String capitalized(String name) {
        return Character.toUpperCase(name.charAt(0)) + name.substring(1);
    }

    static String decapitalized(String name) {
        return Character.toLowerCase(name.charAt(0)) + name.substring(1);
    }

    /** The name of a message's method or field. Only commands about units are named by words that Java keeps for itself. */
    static String identifier(Message message) {
        String name = decapitalized(message.name());
        return SourceVersion.isKeyword(name) ? name + "Units" : name;
    }

    static String constant(String name) {
        return Message.hyphenated(name).replace('-', '_').toUpperCase(Locale.ROOT);
    }

    static String doc(String description) {
        return description.isEmpty() ? "" : "/** " + description + " */\n";
    }

    /** The type of a scalar in a flyweight. An optional flag or enum is its code, so that it can be absent. */
    static String flyweightType(Scalar scalar) {
        if (scalar.required() && scalar.kind() == Scalar.Kind.FLAG) {
            return "boolean";
        }
        if (scalar.required() && scalar.kind() == Scalar.Kind.ENUM) {
            return scalar.values().name();
        }
        return scalar.size() == Long.BYTES ? "long" : "int";
    }

    /** The suffix of the methods that read and write a scalar's bytes. */
    static String width(Scalar scalar) {
        return switch (scalar.size()) {
            case Byte.BYTES -> "UnsignedByte";
            case Short.BYTES -> "UnsignedShort";
            case Integer.BYTES -> "Int";
            default -> "Long";
        };
    }

    static String fromNumber(Scalar scalar, String number) {
        return switch (flyweightType(scalar)) {
            case "int", "long" -> number;
            case "boolean" -> number + " != 0";
            default -> scalar.values().name() + ".of(" + number + ")";
        };
    }

    static String toNumber(Scalar scalar, String value) {
        return switch (flyweightType(scalar)) {
            case "int", "long" -> value;
            case "boolean" -> value + " ? 1 : 0";
            default -> value + ".code()";
        };
    }

    static String literal(Scalar scalar, long value) {
        return value + (scalar.size() == Long.BYTES ? "L" : "");
    }

    /** The entry types of a schema's groups. Groups that share a type name must agree on its members. */
    static List<Group> entryTypes(Schema schema) {
        Map<String, Group> byName = new TreeMap<>();
        for (Message message : schema.messages()) {
            for (Group group : message.body().groups()) {
                Block first = byName.computeIfAbsent(group.entry().name(), name -> group)
                        .entry();
                if (!first.equals(group.entry()) || !first.groups().isEmpty()) {
                    throw new IllegalArgumentException(first.name() + " has two definitions, or a group in a group");
                }
            }
        }
        return List.copyOf(byName.values());
    }
}
