package io.holdfast.sbe;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.List;

/** The messages and enumerations of one SBE schema. */
public record Schema(String packageName, int id, int version, List<Message> messages, List<Enumeration> enumerations) {
    /** Loads a schema that the generator put on the class path. */
    public static Schema load(String packageName) {
        String resource = resourceOf(packageName);
        try (InputStream in = requireNonNull(Schema.class.getResourceAsStream("/" + resource), resource);
                uk.co.real_logic.sbe.ir.IrDecoder decoder =
                        new uk.co.real_logic.sbe.ir.IrDecoder(ByteBuffer.wrap(in.readAllBytes()))) {
            return IrReader.read(decoder.decode());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static String resourceOf(String packageName) {
        return packageName.replace('.', '/') + "/schema.sbeir";
    }

    public Message message(int templateId) {
        return messages.stream()
                .filter(message -> message.templateId() == templateId)
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("no message has template " + templateId));
    }

    public Enumeration enumeration(String name) {
        return enumerations.stream()
                .filter(type -> type.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    /** The roles that may send a command. */
    public List<Enumeration.Value> rolesOf(Message command) {
        return enumeration("Role").values().stream().filter(command::allows).toList();
    }

    public List<Message> messagesOf(String... kinds) {
        return messages.stream()
                .filter(message -> List.of(kinds).contains(message.kind()))
                .toList();
    }
}
