package io.holdfast.sbe.generator;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Collects generated files and leaves the unchanged ones alone, so that builds stay incremental. */
final class SourceTree {
    private final Path root;
    private final Map<Path, String> files = new TreeMap<>();

    SourceTree(Path root) {
        this.root = root;
    }

    void add(String packageName, String className, List<String> imports, String body) {
        String head = "// Generated from an SBE schema. Do not edit.\npackage " + packageName + ";\n\n"
                + Java.each(imports, name -> "import " + name + ";\n");
        files.put(
                root.resolve(packageName.replace('.', '/')).resolve(className + ".java"), head + "\n" + indented(body));
    }

    void write() throws IOException {
        Files.createDirectories(root);
        try (Stream<Path> existing = Files.walk(root)) {
            for (Path file : existing.filter(Files::isRegularFile).toList()) {
                if (Files.readString(file).equals(files.get(file))) {
                    files.remove(file);
                } else {
                    Files.delete(file);
                }
            }
        }
        for (Map.Entry<Path, String> file : files.entrySet()) {
            Files.createDirectories(file.getKey().getParent());
            Files.writeString(file.getKey(), file.getValue());
        }
    }

    /** Indents by braces, so that the templates need not know how deep they will be nested. */
    private static String indented(String body) {
        StringBuilder text = new StringBuilder();
        int depth = 0;
        for (String line : body.lines().map(String::strip).toList()) {
            depth -= line.startsWith("}") ? 1 : 0;
            text.append(line.isEmpty() ? "" : "    ".repeat(depth)).append(line.startsWith("*") ? " " : "");
            text.append(line).append('\n');
            depth += line.endsWith("{") ? 1 : 0;
        }
        return text.toString().replaceAll("\n{3,}", "\n\n");
    }
}
