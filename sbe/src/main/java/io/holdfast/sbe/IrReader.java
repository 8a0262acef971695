package io.holdfast.sbe;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import uk.co.real_logic.sbe.ir.Encoding;
import uk.co.real_logic.sbe.ir.Ir;
import uk.co.real_logic.sbe.ir.Signal;
import uk.co.real_logic.sbe.ir.Token;

/** Folds SBE's flat token lists into a {@link Schema}. */
public final class IrReader {
    private final Map<String, Enumeration> enumerations = new TreeMap<>();

    private IrReader() {}

    public static Schema read(Ir ir) {
        IrReader reader = new IrReader();
        List<Message> messages = ir.messages().stream()
                .map(reader::message)
                .sorted(Comparator.comparingInt(Message::templateId))
                .toList();
        return new Schema(ir.packageName(), ir.id(), ir.version(), messages, List.copyOf(reader.enumerations.values()));
    }

    private Message message(List<Token> tokens) {
        Token head = tokens.get(0);
        List<String> words = List.of(head.encoding().semanticType().split(" "));
        Block body = block(head.name(), head.encodedLength(), tokens.subList(1, tokens.size() - 1));
        return new Message(
                head.id(),
                words.get(0),
                words.size() > 1 ? words.get(1) : "",
                words.stream().skip(2).toList(),
                description(head),
                body);
    }

    private Block block(String name, int length, List<Token> tokens) {
        List<Scalar> scalars = new ArrayList<>();
        List<Group> groups = new ArrayList<>();
        List<VarData> texts = new ArrayList<>();
        for (int at = 0; at < tokens.size(); at += tokens.get(at).componentTokenCount()) {
            Token head = tokens.get(at);
            List<Token> inner = tokens.subList(at + 1, at + head.componentTokenCount() - 1);
            switch (head.signal()) {
                case BEGIN_FIELD -> scalars.add(scalar(head, inner));
                case BEGIN_GROUP -> groups.add(group(head, inner));
                case BEGIN_VAR_DATA -> texts.add(text(head, inner));
                default -> throw new IllegalArgumentException("unexpected " + head);
            }
        }
        return new Block(name, length, scalars, groups, texts);
    }

    private Scalar scalar(Token field, List<Token> tokens) {
        Token type = tokens.get(0);
        Encoding encoding = type.encoding();
        Scalar.Kind kind = kind(type);
        boolean numeric = kind == Scalar.Kind.INTEGER || kind == Scalar.Kind.TIME;
        return new Scalar(
                field.id(),
                field.name(),
                description(field),
                field.encoding().presence() != Encoding.Presence.OPTIONAL,
                kind,
                type.offset(),
                type.encodedLength(),
                numeric ? encoding.applicableMinValue().longValue() : 0,
                numeric ? encoding.applicableMaxValue().longValue() : 1,
                kind == Scalar.Kind.OPAQUE
                        ? 0
                        : encoding.primitiveType().nullValue().longValue(),
                kind == Scalar.Kind.ENUM ? enumeration(tokens) : null);
    }

    private static Scalar.Kind kind(Token type) {
        if (type.signal() == Signal.BEGIN_ENUM) {
            return type.name().equals("Flag") ? Scalar.Kind.FLAG : Scalar.Kind.ENUM;
        }
        if (type.signal() == Signal.BEGIN_COMPOSITE || type.arrayLength() > 1) {
            return Scalar.Kind.OPAQUE;
        }
        return type.name().equals("Time") ? Scalar.Kind.TIME : Scalar.Kind.INTEGER;
    }

    private Enumeration enumeration(List<Token> tokens) {
        List<Enumeration.Value> values = tokens.stream()
                .filter(token -> token.signal() == Signal.VALID_VALUE)
                .map(token -> new Enumeration.Value(
                        token.name(), (int) token.encoding().constValue().longValue(), description(token)))
                .toList();
        Token head = tokens.get(0);
        return enumerations.computeIfAbsent(head.name(), name -> new Enumeration(name, description(head), values));
    }

    private Group group(Token head, List<Token> tokens) {
        Encoding count = tokens.get(2).encoding();
        List<Token> members = tokens.subList(tokens.get(0).componentTokenCount(), tokens.size());
        return new Group(
                head.id(),
                head.name(),
                description(head),
                count.applicableMinValue().longValue() > 0,
                (int) count.applicableMaxValue().longValue(),
                block(tokens.get(0).name().replaceFirst("List$", ""), head.encodedLength(), members));
    }

    private static VarData text(Token head, List<Token> tokens) {
        Token length = tokens.get(1);
        return new VarData(
                head.id(),
                head.name(),
                description(head),
                length.encoding().applicableMinValue().longValue() > 0,
                tokens.get(0).name().endsWith("Name"),
                length.encodedLength());
    }

    private static String description(Token token) {
        return Objects.requireNonNullElse(token.description(), "").replaceAll("\\s+", " ");
    }
}
