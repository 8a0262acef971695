package io.holdfast.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads lines of {@code key = value}. {@code Properties} would know no line numbers, and let a repeated key pass. */
final class ConfigFile {
    private static final int MAX_BYTES = 64 << 10;
    private static final Pattern LINE = Pattern.compile("([\\w.-]+)\\s*=\\s*(.*)");

    /** What a shell would take away or expand, and what would here become part of a file's name. */
    private static final Pattern SHELL_SYNTAX = Pattern.compile("^[\"'~#]|\\s#");

    private ConfigFile() {}

    static Map<String, Configured> read(Path file, Set<String> keys) throws IOException {
        Map<String, Configured> values = new HashMap<>();
        List<String> lines = text(file).lines().map(String::strip).toList();
        for (int i = 0; i < lines.size(); i++) {
            if (lines.get(i).isEmpty() || lines.get(i).startsWith("#")) {
                continue;
            }
            String origin = file + ", line " + (i + 1);
            Matcher line = LINE.matcher(lines.get(i));
            require(line.matches(), origin + ": write a setting as key = value");
            String key = line.group(1);
            String value = line.group(2);
            require(keys.contains(key), origin + ": " + key + " is no setting; they are " + String.join(", ", keys));
            require(!value.isEmpty(), origin + ": " + key + " has no value");
            require(
                    !SHELL_SYNTAX.matcher(value).find(),
                    origin + ": write " + key + " without quotes or ~, and a comment on a line of its own");
            Configured earlier = values.put(key, new Configured(value, origin, file.resolveSibling("")));
            require(earlier == null, origin + ": " + key + " is set twice");
        }
        return values;
    }

    private static String text(Path file) throws IOException {
        require(!Files.isDirectory(file), file + " is a directory, not a settings file");
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(MAX_BYTES + 1);
            require(bytes.length <= MAX_BYTES, file + " is over 64 KiB, too large for a settings file");
            String text = new String(bytes, UTF_8);
            require(!text.contains("\uFFFD") && !text.contains("\0"), file + " is not UTF-8 text");
            return text.replaceFirst("^\uFEFF", "");
        }
    }

    private static void require(boolean condition, String complaint) {
        if (!condition) {
            throw new IllegalArgumentException(complaint);
        }
    }
}
