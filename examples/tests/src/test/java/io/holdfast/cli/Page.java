package io.holdfast.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** A page of the manual. */
record Page(String text) {
    static final Path ROOT = Path.of("../..").toAbsolutePath().normalize();

    static Page read(String name) throws IOException {
        return new Page(Files.readString(ROOT.resolve("docs").resolve(name)));
    }

    /** The shell blocks under a heading. */
    List<String> scripts(String heading) {
        return blocks(heading, "sh");
    }

    List<String> blocks(String heading, String language) {
        String section =
                text.split("\n## " + Pattern.quote(heading) + "\n", 2)[1].split("\n## ", 2)[0];
        return Pattern.compile("(?s)```" + language + "\n(.*?) *```")
                .matcher(section)
                .results()
                .map(block -> block.group(1).stripIndent())
                .toList();
    }
}
