package io.holdfast.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.lang.reflect.Field;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/**
 * Gives an option that the command line leaves out its value from the environment, or else from a file. Only the options
 * of {@code serve} and those that find a server are settings, so what a command does is always in the command itself.
 */
final class Configuration implements CommandLine.IDefaultValueProvider {
    private static final String FILE_OPTION = "--config";
    private static final Set<String> SERVER_NAMES = Set.of("data", "url");
    private static final Set<Class<?>> SERVER_FINDERS = Set.of(ServerOptions.class, StoreOptions.class);

    /** They make up orders, so they must never reach a real store unless their own command line names it. */
    private static final Set<Class<?>> LOAD_MAKERS = Set.of(BenchCommand.class, DemoCommand.class);

    private final Map<String, String> environment;
    private final Set<String> keys = new TreeSet<>();
    private final Map<OptionSpec, Configured> supplied = new LinkedHashMap<>();
    // By file, since picocli may ask before it has met --config, and a pipe can be read only once.
    private final Map<String, Layers> layers = new HashMap<>();

    private record Layers(Map<String, Configured> variables, Map<String, Configured> file) {}

    Configuration(Map<String, String> environment) {
        this.environment = environment;
    }

    /** Takes on every command under this one that has settings. */
    void attachTo(CommandLine line) {
        line.getSubcommands().values().forEach(this::attachTo);
        CommandSpec command = line.getCommandSpec();
        List<String> own = command.options().stream()
                .filter(Configuration::isSetting)
                .map(Configuration::key)
                .toList();
        if (!own.isEmpty()) {
            keys.addAll(own);
            command.defaultValueProvider(this)
                    .addOption(OptionSpec.builder(FILE_OPTION)
                            .type(Path.class)
                            .paramLabel("FILE")
                            .description(
                                    "A settings file. Flags win over HOLDFAST_ variables, and those over the file.")
                            .build());
        }
    }

    /** Says where the settings that a complaint mentions came from, since the user did not type them. */
    String originsIn(String complaint) {
        return supplied.entrySet().stream()
                .filter(setting -> setting.getKey().stringValues().isEmpty())
                .filter(setting -> mentions(complaint, setting.getKey().longestName())
                        || mentions(complaint, setting.getValue().value()))
                .map(setting -> " (" + key(setting.getKey()) + " is set by "
                        + setting.getValue().origin() + ")")
                .collect(Collectors.joining());
    }

    @Override
    public @Nullable String defaultValue(ArgSpec argument) {
        if (!(argument instanceof OptionSpec option) || !isSetting(option) || isGiven(option.command(), "help")) {
            return null;
        }
        Configured found = find(option.command(), key(option));
        if (found == null) {
            return null;
        }
        String value = option.type() == Path.class
                ? found.base().resolve(found.value()).toString()
                : found.value();
        supplied.put(option, new Configured(value, found.origin(), found.base()));
        // Or picocli would expand ${...} in it.
        return value.replace("$", "$$");
    }

    private @Nullable Configured find(CommandSpec command, String key) {
        Layers read = layers(command);
        if (command.userObject() instanceof ServeCommand) {
            return read.variables().getOrDefault(key, read.file().get(key));
        }
        boolean isNamed = SERVER_NAMES.stream().anyMatch(name -> isGiven(command, name));
        Map<String, Configured> found = new HashMap<>();
        for (Map<String, Configured> layer : List.of(read.variables(), read.file())) {
            boolean names = SERVER_NAMES.stream().anyMatch(layer::containsKey);
            // A layer whose server is overruled gives nothing, or its token would go to another server.
            if (!(isNamed && names)) {
                layer.forEach(found::putIfAbsent);
            }
            isNamed |= names;
        }
        boolean variableHasToken =
                !environment.getOrDefault(ConfigVariables.TOKEN, "").isEmpty()
                        && (isGiven(command, "url") || found.containsKey("url"));
        return variableHasToken && key.equals("token-file") ? null : found.get(key);
    }

    private Layers layers(CommandSpec command) {
        Path flag = command.findOption(FILE_OPTION).getValue();
        String file = flag != null ? flag.toString() : environment.getOrDefault(ConfigVariables.FILE, "");
        try {
            if (!layers.containsKey(file)) {
                layers.put(
                        file,
                        new Layers(
                                ConfigVariables.read(environment, keys),
                                file.isEmpty() ? Map.of() : ConfigFile.read(Path.of(file), keys)));
            }
            return layers.get(file);
        } catch (IOException e) {
            throw new CommandLine.ParameterException(
                    command.commandLine(),
                    (flag != null ? FILE_OPTION : ConfigVariables.FILE) + ": " + Failures.describe(e));
        } catch (IllegalArgumentException e) {
            throw new CommandLine.ParameterException(command.commandLine(), requireNonNull(e.getMessage()));
        }
    }

    private static boolean isSetting(OptionSpec option) {
        Object command = option.command().userObject();
        if (!(option.userObject() instanceof Field field) || LOAD_MAKERS.contains(command.getClass())) {
            return false;
        }
        return command instanceof ServeCommand
                ? field.getDeclaringClass() != Printer.class
                : SERVER_FINDERS.contains(field.getDeclaringClass())
                        || (command instanceof ArchiveCommand && key(option).equals("data"));
    }

    private static boolean isGiven(CommandSpec command, String key) {
        OptionSpec option = command.findOption("--" + key);
        return option != null && !option.stringValues().isEmpty();
    }

    private static boolean mentions(String text, String word) {
        return Pattern.compile("(?<![\\w-])" + Pattern.quote(word) + "(?![\\w-])")
                .matcher(text)
                .find();
    }

    private static String key(OptionSpec option) {
        return option.longestName().substring("--".length());
    }
}
