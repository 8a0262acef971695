package io.holdfast.sbe;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.BigIntegerNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.math.BigInteger;
import java.nio.ByteOrder;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * Turns a JSON object into the SBE body of a message. It refuses what the bytes could not say faithfully: an unknown
 * field, a value of the wrong type or range, and an explicit empty, which SBE would read as absent.
 */
public final class JsonEncoder {
    private final org.agrona.ExpandableArrayBuffer out = new org.agrona.ExpandableArrayBuffer();
    private int end;

    private JsonEncoder() {}

    public static byte[] encode(Message message, JsonNode fields) throws InvalidJsonException {
        JsonEncoder encoder = new JsonEncoder();
        encoder.block(message.body(), fields, "");
        return Arrays.copyOf(encoder.out.byteArray(), encoder.end);
    }

    /**
     * A member's value from a command line or a query, where everything is text. Text that is not of the member's type
     * stays text, for {@link #encode} to refuse in its own words.
     */
    public static JsonNode fromText(Member member, String text) {
        if (member instanceof Scalar scalar && scalar.kind() == Scalar.Kind.ENUM) {
            return TextNode.valueOf(text.toUpperCase(Locale.ROOT));
        }
        if (member instanceof Scalar && text.matches("-?\\d{1,30}")) {
            return BigIntegerNode.valueOf(new BigInteger(text));
        }
        return member instanceof Scalar && text.matches("true|false")
                ? BooleanNode.valueOf(text.equals("true"))
                : TextNode.valueOf(text);
    }

    private void block(Block block, JsonNode json, String path) throws InvalidJsonException {
        checkFieldNames(block, json, path);
        int start = end;
        end += block.length();
        for (Scalar scalar : block.scalars()) {
            JsonNode value = json.path(scalar.name());
            long number = isAbsent(value) ? scalar.nullValue() : number(scalar, value, path + scalar.name());
            put(start + scalar.offset(), scalar.size(), number);
        }
        for (Group group : block.groups()) {
            group(group, json.path(group.name()), path + group.name());
        }
        for (VarData text : block.texts()) {
            text(text, json.path(text.name()), path + text.name());
        }
    }

    private static void checkFieldNames(Block block, JsonNode json, String path) throws InvalidJsonException {
        for (Map.Entry<String, JsonNode> field : json.properties()) {
            if (block.member(field.getKey()).isEmpty()) {
                List<String> known = block.members().stream().map(Member::name).toList();
                throw new InvalidJsonException("unknown field " + path + field.getKey() + "; "
                        + (known.isEmpty() ? "there are none" : "the fields are " + String.join(", ", known)));
            }
        }
        for (Member member : block.members()) {
            if (member.required() && isAbsent(json.path(member.name()))) {
                throw new InvalidJsonException(path + member.name() + " is required");
            }
        }
    }

    private static long number(Scalar scalar, JsonNode value, String path) throws InvalidJsonException {
        return switch (scalar.kind()) {
            case INTEGER -> {
                boolean whole = value.canConvertToExactIntegral() && value.canConvertToLong();
                require(
                        whole && value.longValue() >= scalar.min() && value.longValue() <= scalar.max(),
                        path + " must be a whole number from " + scalar.min() + " to " + scalar.max());
                yield value.longValue();
            }
            case FLAG -> {
                require(value.isBoolean(), path + " must be true or false");
                yield value.booleanValue() ? 1 : 0;
            }
            case TIME -> time(value, path);
            case ENUM ->
                scalar.values()
                        .named(value.asText().toUpperCase(Locale.ROOT))
                        .orElseThrow(() -> new InvalidJsonException(path + " must be one of "
                                + scalar.values().values().stream()
                                        .map(Enumeration.Value::name)
                                        .collect(joining(", "))))
                        .code();
            case OPAQUE -> throw new IllegalArgumentException(path + " has no JSON form");
        };
    }

    private static long time(JsonNode value, String path) throws InvalidJsonException {
        try {
            long millis = OffsetDateTime.parse(value.asText()).toInstant().toEpochMilli();
            require(millis >= 0, path + " must not be before 1970");
            return millis;
        } catch (DateTimeParseException | ArithmeticException e) {
            throw new InvalidJsonException(path + " must be an RFC 3339 time, such as 2030-01-01T08:00:00+08:00");
        }
    }

    private void group(Group group, JsonNode entries, String path) throws InvalidJsonException {
        require(
                isAbsent(entries) || (entries.isArray() && !entries.isEmpty() && entries.size() <= group.maxCount()),
                path + " must be a list of 1 to " + group.maxCount() + " entries");
        append(Short.BYTES, group.entry().length());
        append(Short.BYTES, entries.size());
        for (int i = 0; i < entries.size(); i++) {
            require(entries.get(i).isObject(), path + "[" + i + "] must be an object");
            block(group.entry(), entries.get(i), path + "[" + i + "].");
        }
    }

    private void text(VarData text, JsonNode value, String path) throws InvalidJsonException {
        if (isAbsent(value)) {
            append(text.lengthSize(), 0);
            return;
        }
        require(value.isTextual(), path + " must be text in quotes");
        require(!value.textValue().isEmpty(), path + " must not be empty");
        require(UTF_8.newEncoder().canEncode(value.textValue()), path + " is not valid Unicode");
        byte[] bytes = value.textValue().getBytes(UTF_8);
        require(bytes.length < 0xFFFF, path + " is too long: " + bytes.length + " bytes");
        append(text.lengthSize(), bytes.length);
        out.putBytes(end, bytes);
        end += bytes.length;
    }

    private void append(int size, long value) {
        put(end, size, value);
        end += size;
    }

    private void put(int at, int size, long value) {
        switch (size) {
            case Byte.BYTES -> out.putByte(at, (byte) value);
            case Short.BYTES -> out.putShort(at, (short) value, ByteOrder.LITTLE_ENDIAN);
            case Integer.BYTES -> out.putInt(at, (int) value, ByteOrder.LITTLE_ENDIAN);
            default -> out.putLong(at, value, ByteOrder.LITTLE_ENDIAN);
        }
    }

    private static boolean isAbsent(JsonNode value) {
        return value.isMissingNode() || value.isNull();
    }

    private static void require(boolean condition, String otherwise) throws InvalidJsonException {
        if (!condition) {
            throw new InvalidJsonException(otherwise);
        }
    }
}
