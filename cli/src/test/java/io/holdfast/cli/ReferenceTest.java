package io.holdfast.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.holdfast.gateway.json.JsonCommands;
import io.holdfast.sbe.Block;
import io.holdfast.sbe.Group;
import io.holdfast.sbe.Member;
import io.holdfast.sbe.Message;
import io.holdfast.sbe.Scalar;
import io.holdfast.sbe.Schema;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;

/** docs/reference.md is made from the wire schema. To write it afresh, run the tests with -Dholdfast.writeDocs. */
class ReferenceTest {
    private static final Path PAGE = Path.of("../docs/reference.md");

    private final StringBuilder page = new StringBuilder();

    @Test
    void theReferencePageMatchesTheSchema() throws IOException {
        Schema schema = JsonCommands.schema();
        page.append("""
                # Reference

                Generated from [the wire schema](../protocol/src/main/sbe/wire.xml). A name is the same in JSON and Java, and
                hyphenated on the command line: `holdSeconds` is `--hold-seconds`. A `?` marks an optional field.
                Fields stand in their order on [the wire](protocol.md), with their offset in the block.
                """);
        section("Commands", schema.messagesOf("session", "write", "read"));
        section("Replies", schema.messagesOf("reply"));
        page.append("\n## Codes\n");
        for (io.holdfast.sbe.Enumeration codes : schema.enumerations()) {
            page.append("\n### " + codes.name() + "\n\n| Code | Name | Meaning |\n|---|---|---|\n");
            codes.values()
                    .forEach(value -> page.append(
                            "| " + value.code() + " | `" + value.name() + "` | " + value.description() + " |\n"));
        }
        if (Boolean.getBoolean("holdfast.writeDocs")) {
            Files.writeString(PAGE, page);
        }

        assertThat(PAGE).content(UTF_8).isEqualTo(page.toString());
    }

    private void section(String title, List<Message> messages) {
        page.append("\n## " + title + "\n");
        for (Message message : messages) {
            String reply = message.reply().isEmpty()
                    ? ""
                    : " Answered by [" + message.reply() + "](#"
                            + message.reply().toLowerCase(Locale.ROOT) + ").";
            page.append("\n### " + (message.reply().isEmpty() ? message.name() : message.op()) + "\n\n"
                    + message.description() + reply);
            if (message.isCommand()) {
                page.append(" Roles: "
                        + JsonCommands.schema().rolesOf(message).stream()
                                .map(role -> role.name().toLowerCase(Locale.ROOT))
                                .collect(joining(", "))
                        + ".");
            }
            page.append(" Template " + message.templateId() + ", block length "
                    + message.body().length() + ".\n");
            if (!message.body().members().isEmpty()) {
                page.append("\n| Field | Offset | Type | Meaning |\n|---|---|---|---|\n");
                rows(message.body(), "");
            }
        }
    }

    private void rows(Block block, String prefix) {
        block.scalars().forEach(scalar -> row(prefix, scalar, Integer.toString(scalar.offset()), type(scalar)));
        for (Group group : block.groups()) {
            row(
                    prefix,
                    group,
                    "",
                    "list" + (group.maxCount() < 0xFFFE ? " of up to " + group.maxCount() : "") + ", block length "
                            + group.entry().length());
            rows(group.entry(), group.name() + "[].");
        }
        block.texts().forEach(text -> row(prefix, text, "", text.isName() ? "name" : "text"));
    }

    private void row(String prefix, Member member, String offset, String type) {
        page.append("| `" + prefix + member.name() + "`" + (member.required() ? "" : "?") + " | " + offset + " | "
                + type + " | " + member.description() + " |\n");
    }

    private static String type(Scalar scalar) {
        boolean bounded = scalar.size() >= Integer.BYTES && scalar.min() != scalar.nullValue() + 1;
        return switch (scalar.kind()) {
            case FLAG -> "flag";
            case TIME -> "time";
            case ENUM ->
                "[" + scalar.values().name() + "](#" + scalar.values().name().toLowerCase(Locale.ROOT) + ")";
            default ->
                (scalar.size() < Integer.BYTES ? "uint" : "int")
                        + scalar.size() * Byte.SIZE
                        + (bounded ? String.format(Locale.ROOT, ", %,d to %,d", scalar.min(), scalar.max()) : "");
        };
    }
}
