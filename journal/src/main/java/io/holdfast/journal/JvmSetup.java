package io.holdfast.journal;

import static java.util.stream.Collectors.joining;

import java.util.List;

/** What Chronicle and Agrona need of the JVM, settled before any of their classes load. */
public final class JvmSetup {
    private static final List<String> PACKAGES = List.of(
            "java.io",
            "java.lang",
            "java.lang.reflect",
            "java.nio",
            "java.util",
            "jdk.internal.misc",
            "jdk.internal.ref",
            "sun.nio.ch");

    private JvmSetup() {}

    /** Throws {@link IllegalStateException}, naming every flag that the JVM lacks. */
    public static void prepare() {
        System.setProperty("chronicle.analytics.disable", "true");
        System.setProperty("chronicle.announcer.disable", "true");
        // The engine watches the disk itself; this monitor would leave a thread behind in an embedding program.
        System.setProperty("chronicle.disk.monitor.disable", "true");
        String missing = PACKAGES.stream()
                .filter(name -> !Object.class.getModule().isOpen(name, JvmSetup.class.getModule()))
                .map(name -> " --add-opens=java.base/" + name + "=ALL-UNNAMED")
                .collect(joining());
        if (!missing.isEmpty()) {
            throw new IllegalStateException("Holdfast needs the JVM to be started with" + missing);
        }
    }
}
