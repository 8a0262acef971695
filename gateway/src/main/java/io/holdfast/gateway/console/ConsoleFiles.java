package io.holdfast.gateway.console;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the console's files on the class path, and keeps those that were asked for. For one thread. */
public final class ConsoleFiles {
    private static final String OWN = "/io/holdfast/gateway";
    private static final String UPLOT = "/META-INF/resources/webjars/uplot/1.6.30/dist/";
    private static final Map<String, String> ELSEWHERE = Map.of(
            "/", OWN + "/console/index.html",
            "/console/uplot.js", UPLOT + "uPlot.esm.js",
            "/console/uplot.css", UPLOT + "uPlot.min.css");

    /** Each file has one such path, and nothing else on the class path has any. */
    private static final Pattern OWN_PATH = Pattern.compile("/console/([a-z]+/)?[a-z-]+\\.(js|css|json|svg)");

    private final Map<String, ConsoleFile> found = new HashMap<>();

    public Optional<ConsoleFile> at(String path) {
        String resource =
                OWN_PATH.matcher(path).matches() ? ELSEWHERE.getOrDefault(path, OWN + path) : ELSEWHERE.get(path);
        return Optional.ofNullable(resource).map(name -> found.computeIfAbsent(name, ConsoleFiles::read));
    }

    private static @Nullable ConsoleFile read(String resource) {
        try (InputStream stream = ConsoleFiles.class.getResourceAsStream(resource)) {
            return stream == null ? null : ConsoleFile.of(resource, stream.readAllBytes());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
