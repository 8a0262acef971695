package io.holdfast.cli;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Reads settings from the environment, where {@code http-port} is {@code HOLDFAST_HTTP_PORT}. */
final class ConfigVariables {
    static final String PREFIX = "HOLDFAST_";
    static final String FILE = "HOLDFAST_CONFIG";
    static final String TOKEN = "HOLDFAST_TOKEN";

    /** The variables that stand for no option. */
    private static final List<String> OTHERS = List.of(FILE, TOKEN, "HOLDFAST_JDBC_PASSWORD", "HOLDFAST_JAVA_OPTS");

    /** Kubernetes puts these in every pod of a namespace that has a service named holdfast. */
    private static final Pattern SERVICE_LINK =
            Pattern.compile("\\w+_(SERVICE_(HOST|PORT\\w*)=.*|PORT_\\d+_(TCP|UDP)\\w*=.*|PORT=(tcp|udp)://.*)");

    private ConfigVariables() {}

    /** An empty variable counts as unset. */
    static Map<String, Configured> read(Map<String, String> environment, Set<String> keys) {
        Map<String, String> keysByName = new TreeMap<>();
        keys.forEach(key -> keysByName.put(PREFIX + key.toUpperCase(Locale.ROOT).replace('-', '_'), key));
        Map<String, Configured> values = new HashMap<>();
        environment.forEach((name, value) -> {
            if (!name.startsWith(PREFIX)
                    || value.isEmpty()
                    || OTHERS.contains(name)
                    || SERVICE_LINK.matcher(name + "=" + value).matches()) {
                return;
            }
            String key = keysByName.get(name);
            if (key == null) {
                throw new IllegalArgumentException("the variable " + name + " is no setting; they are "
                        + String.join(", ", keysByName.keySet()) + ", " + String.join(", ", OTHERS));
            }
            if (value.contains("\uFFFD")) {
                throw new IllegalArgumentException(name + " is not valid text in this locale; try LC_ALL=C.UTF-8");
            }
            values.put(key, new Configured(value, name, Path.of("")));
        });
        return values;
    }
}
