package io.holdfast.sbe;

import java.util.Locale;

/**
 * One message. Its {@code semanticType} is its kind and, for a command, the name of its reply: {@code write Receipt}.
 */
public record Message(int templateId, String kind, String reply, String description, Block body) {
    public String name() {
        return body.name();
    }

    public boolean isCommand() {
        return kind.equals("read") || kind.equals("write");
    }

    /** The name in JSON and on the command line: {@code GetStock} is {@code get-stock}. */
    public String op() {
        return hyphenated(name());
    }

    public static String hyphenated(String camelCase) {
        return camelCase.replaceAll("(?<=.)(?=[A-Z])", "-").toLowerCase(Locale.ROOT);
    }
}
