package io.holdfast.sbe;

import java.util.List;
import java.util.Locale;

/**
 * One message. Its {@code semanticType} is its kind and, for a command, the name of its reply and the roles that may
 * send it: {@code write Receipt warehouse operator}.
 */
public record Message(int templateId, String kind, String reply, List<String> roles, String description, Block body) {
    public boolean allows(Enumeration.Value role) {
        String word = role.name().toLowerCase(Locale.ROOT);
        return word.equals("admin") || roles.contains(word) || roles.contains("anyone");
    }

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
