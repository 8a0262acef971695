package io.holdfast.sbe;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.Instant;

/** Turns the SBE body of a message into a JSON object. Absent values are left out. */
public final class JsonDecoder {
    private JsonDecoder() {}

    public static ObjectNode decode(Message message, ByteBuffer body) {
        return block(message.body(), body.slice().order(ByteOrder.LITTLE_ENDIAN));
    }

    private static ObjectNode block(Block block, ByteBuffer in) {
        ObjectNode json = JsonNodeFactory.instance.objectNode();
        // Placeholders put the fields in reading order rather than wire order.
        block.members().forEach(member -> json.putNull(member.name()));
        int start = in.position();
        for (Scalar scalar : block.scalars()) {
            scalar(scalar, number(in.position(start + scalar.offset()), scalar.size()), json);
        }
        in.position(start + block.length());
        for (Group group : block.groups()) {
            ArrayNode entries = json.putArray(group.name());
            for (long left = number(in.position(in.position() + Short.BYTES), Short.BYTES); left > 0; left--) {
                entries.add(block(group.entry(), in));
            }
        }
        for (VarData text : block.texts()) {
            byte[] bytes = new byte[(int) number(in, text.lengthSize())];
            in.get(bytes);
            json.put(text.name(), bytes.length == 0 ? null : new String(bytes, UTF_8));
        }
        return json.removeNulls();
    }

    private static void scalar(Scalar scalar, long value, ObjectNode json) {
        if (!scalar.required() && value == scalar.nullValue()) {
            return;
        }
        switch (scalar.kind()) {
            case INTEGER -> json.put(scalar.name(), value);
            case FLAG -> json.put(scalar.name(), value != 0);
            case TIME -> json.put(scalar.name(), Instant.ofEpochMilli(value).toString());
            case ENUM -> json.put(scalar.name(), scalar.values().withCode(value).name());
            case OPAQUE -> throw new IllegalArgumentException(scalar.name() + " has no JSON form");
        }
    }

    private static long number(ByteBuffer in, int size) {
        return switch (size) {
            case Byte.BYTES -> Byte.toUnsignedInt(in.get());
            case Short.BYTES -> Short.toUnsignedInt(in.getShort());
            case Integer.BYTES -> in.getInt();
            default -> in.getLong();
        };
    }
}
